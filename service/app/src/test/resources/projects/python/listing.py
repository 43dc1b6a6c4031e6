import sys

import fml

for x, y in fml.points(open(sys.argv[1]).read()):
    print("point (%.2f, %.2f)" % (x, y))
