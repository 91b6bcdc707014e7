packages:
  - packages/*
  - apps/*
  - e2e
  - bench

allowBuilds:
  esbuild: false
  pnpm: true

permissions:
  arktype:
    skills: false
