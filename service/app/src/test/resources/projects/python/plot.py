import matplotlib.pyplot as plt

import fml

drawn = fml.points(open(input("File: ")).read())
figure, axes = plt.subplots()
axes.plot([x for x, y in drawn], [y for x, y in drawn], "r-")
axes.set_title("FML")
axes.invert_yaxis()
plt.show()
