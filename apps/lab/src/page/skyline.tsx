const CACTUS =
  'M-5 0v-22q-14 0-14-13v-10a4 4 0 0 1 8 0v9q0 6 6 6v-26a5 5 0 0 1 10 0v18q6 0 6-6v-6a4 4 0 0 1 8 0v7q0 13-14 13v30Z';

/** Mesas under a setting sun, behind the page's title. */
export function Skyline() {
  return (
    <svg class="skyline" viewBox="0 0 1600 300" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <g fill="#fff2b0" opacity="0.2">
        <circle cx="800" cy="270" r="190" />
        <circle cx="800" cy="270" r="135" />
      </g>
      <circle cx="800" cy="270" r="84" fill="#fffbe0" />
      <path
        fill="#ffe0c0"
        opacity="0.5"
        d="M190 70q80-22 170-10q60-10 120 6q-130 14-290 4ZM1120 50q90-18 150-6q60-8 130 8q-140 10-280-2Z"
      />
      <path
        fill="#d9728a"
        d="M0 300V170h70l14-44h130l12 40h40l30 70l70 16l24-50h18l8-70h30l8 70l40 52l120 22h380l110-24l30-60h26l10-56h150l10 34h50l28 72l60 10l20-100h36l8 60h68v88Z"
      />
      <path
        fill="#8f4478"
        d="M0 300V205h130l14-70h34l8 46h16l8-86h70l14 110l50 50l190 26h520l190-18l60-44l14-104h84l8 50h20l10-30h30l14 90l40 22h76v53Z"
      />
      <g fill="#2b1633">
        <path d="M0 301v-26q220-20 460 4t680 2t460-8v28Z" />
        <path d={CACTUS} transform="translate(400 280) scale(1.5)" />
        <path d={CACTUS} transform="translate(672 296) scale(.8)" />
        <path d={CACTUS} transform="translate(940 294) scale(-1 1)" />
        <path d={CACTUS} transform="translate(1240 278) scale(-1.3 1.3)" />
      </g>
    </svg>
  );
}
