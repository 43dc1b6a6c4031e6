"""A right interpreter. The tests plant faults in it by replacing pieces of this text."""
import math
import re

FUNCTIONS = {"SIN": math.sin, "COS": math.cos, "TAN": math.tan, "SQRT": math.sqrt, "EXP": math.exp, "LN": math.log}
TOKEN = r"\d+\.?\d*|[A-Z]+|\*\*|\S"


class Parser:
    def __init__(self, text):
        text = re.sub(r"(--|//).*", "", text).upper()
        self.tokens = [(word, number) for number, line in enumerate(text.split("\n"), 1) for word in re.findall(TOKEN, line)]
        self.tokens.append(("", text.count("\n") + 1))
        self.at = 0
        self.t = 0

    def take(self, word):
        found = self.tokens[self.at][0] == word
        self.at += found
        return found

    def need(self, *words):
        for word in words:
            if not self.take(word):
                raise SyntaxError("line %d: expected %s" % (self.tokens[self.at][1], word))

    def atom(self):
        word = self.tokens[self.at][0]
        if word[:1].isdigit() or word in ("T", "PI", "E"):
            self.at += 1
            return float({"T": self.t, "PI": math.pi, "E": math.e}.get(word, word))
        self.at += word in FUNCTIONS
        self.need("(")
        value = self.sum()
        self.need(")")
        return FUNCTIONS.get(word, float)(value)

    def factor(self):
        if self.take("-"):
            return -self.factor()
        if self.take("+"):
            return self.factor()
        value = self.atom()
        while self.take("**"):
            value = value ** self.factor()
        return value

    def term(self):
        value = self.factor()
        while self.tokens[self.at][0] in ("*", "/"):
            value = value * self.factor() if self.take("*") or not self.take("/") else value / self.factor()
        return value

    def sum(self):
        value = self.term()
        while self.tokens[self.at][0] in ("+", "-"):
            value = value + self.term() if self.take("+") or not self.take("-") else value - self.term()
        return value

    def after(self, *words):
        self.need(*words)
        return self.sum()

    def pair(self):
        pair = self.after("("), self.after(",")
        self.need(")")
        return pair


def turned(x, y, angle):
    return x * math.cos(angle) + y * math.sin(angle), y * math.cos(angle) - x * math.sin(angle)


def placed(x, y, origin, scale, angle):
    x, y = turned(x * scale[0], y * scale[1], angle)
    return x + origin[0], y + origin[1]


def points(text):
    parser = Parser(text)
    origin, scale, angle = (0, 0), (1, 1), 0
    drawn = []
    while not parser.take(""):
        if parser.take("ORIGIN"):
            parser.need("IS")
            origin = parser.pair()
        elif parser.take("SCALE"):
            parser.need("IS")
            scale = parser.pair()
        elif parser.take("ROT"):
            angle = parser.after("IS")
        else:
            parser.t, end, step = parser.after("FOR", "T", "FROM"), parser.after("TO"), parser.after("STEP")
            parser.need("DRAW")
            body = parser.at
            parser.pair()
            while parser.t <= end:
                parser.at = body
                drawn.append(placed(*parser.pair(), origin, scale, angle))
                parser.t += step
        parser.need(";")
    return drawn
