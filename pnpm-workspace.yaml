packages:
  - packages/*
  - apps/*
  - assets
# Lets `npm start` and `npm test` install and run in one go.
verifyDepsBeforeRun: install
allowBuilds:
  esbuild: false
  msgpackr-extract: false
