import tkinter as tk
from tkinter import messagebox

import fml


class Editor(tk.Tk):
    def __init__(self):
        super().__init__()
        self.box = tk.Text(self)
        self.canvas = tk.Canvas(self, width=500, height=500)
        tk.Button(self, text="Quit", command=exit).pack(side=tk.LEFT)
        tk.Button(self, text="绘图", command=self.show).pack()

    def show(self):
        try:
            for x, y in fml.points(self.box.get("1.0", tk.END)):
                self.canvas.create_oval(x - 2, y - 2, x + 2, y + 2)
        except SyntaxError as error:
            messagebox.showerror("FML", str(error))


if __name__ == "__main__":
    Editor().mainloop()
