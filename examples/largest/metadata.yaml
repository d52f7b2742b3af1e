title: "The largest number"
timeLimitMs: 1000
memoryLimitMb: 256
