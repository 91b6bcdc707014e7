packages:
  - packages/*
  - apps/*
  - e2e
  - bench
  - scripts

allowBuilds:
  esbuild: false
  pnpm: true

permissions:
  arktype:
    skills: false
