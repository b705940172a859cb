python:
  extensions: [.py, .py3]
  run: [python3, "{source}"]
  environment: [PYTHONDONTWRITEBYTECODE=1, PYTHONSAFEPATH=1, PYTHONUNBUFFERED=, PYTHONINSPECT=, PYTHONHASHSEED=random,
                PYTHONINTMAXSTRDIGITS=0]
  allowance: {time_factor: 3, extra_seconds: 2, memory_factor: 2, least_megabytes: 64}

pypy:
  like: python
  run: [pypy3, "{source}"]
