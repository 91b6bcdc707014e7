packages:
  - packages/*
  - apps/*
  - e2e
  - bench

allowBuilds:
  pnpm: true
