import type { Plugin } from 'vite';

/** Portraits are drawn in the page, and shown as data URLs. */
const POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'";

const policyFor = (server?: URL) =>
  server ? `${POLICY}; connect-src 'self' ${server.origin} ${server.origin.replace('http', 'ws')}` : POLICY;

/** Puts the policy into each built page, so that it holds on any host. The dev server needs inline styles. */
export const securityPolicy = (server?: URL): Plugin => ({
  name: 'security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: policyFor(server) },
      injectTo: 'head-prepend',
    },
  ],
});
