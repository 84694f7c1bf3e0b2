problem_format_version: 2025-09
name: Dominoes
limits:
  time_limit: 1
  memory: 128
