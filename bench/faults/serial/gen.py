import random
import sys
import zlib

random.seed(sys.argv[1])
start = "%06d" % random.randrange(10**6)
print(start + "%06d" % (zlib.crc32(start.encode()) % 10**6))
