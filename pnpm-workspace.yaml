packages:
  - packages/*
  - apps/*
  - e2e
  - bench

allowBuilds:
  pnpm: true

permissions:
  arktype:
    skills: false
