import os
from turtle import *

import fml

setup(800, 600)
penup()
for x, y in fml.points(open(os.getcwd() + r"\source.txt").read()):
    goto(x - 400, 300 - y)
    dot(4)
done()
