import argparse

import fml

arguments = argparse.ArgumentParser()
arguments.add_argument("-f", required=True)
with open("drawing.py", "w") as script:
    script.write("import matplotlib.pyplot as plt\nplt.ylim(400, 0)\n")
    script.writelines("plt.scatter(%r, %r)\n" % point for point in fml.points(open(arguments.parse_args().f).read()))
