/** @type {Record<string, string>} The Chinese for each comment of the examples. */
const COMMENTS = {
  "Butterfly: Temple Fay's curve, turned upright":
    '蝴蝶曲线：Temple Fay 的曲线，转成直立的样子',
  'Fourier square wave: the more odd harmonics are summed, the squarer the wave':
    '傅里叶方波：叠加的奇次谐波越多，波形越方',
  'The overshoot beside each jump narrows, but never goes away.':
    '每个跳变处的过冲会变窄，但永远不会消失。',
  'Guilloche: woven bands, like the rosette on a banknote':
    '扭索纹：交织的环带，就像钞票上的团花',
  'Each band takes several laps to close, because its wave count is a fraction.':
    '每条环带的波数是分数，所以要绕好几圈才闭合。',
  'Harmonograph: a pen moved by pendulums that slowly come to rest':
    '谐振图：由渐渐停下的摆带动的一支笔',
  'Heart: one outline, drawn at eighteen sizes by a single loop':
    '心形线：同一条轮廓，用一个循环画出十八种大小',
  'Hénon attractor: a generator yields the orbit, and the loop colours each point by where it came from':
    '埃农吸引子：生成器产生轨道，循环按每个点的来处给它上色',
  'The first few points are still on their way to the attractor.':
    '最初的几个点还没有到达吸引子。',
  'Koch snowflake: each side calls itself for its four parts, in flakes of shrinking size':
    '科赫雪花：每条边递归地画出自己的四段，雪花一层比一层小',
  'The middle third of the stroke from (x, y) along (dx, dy) is replaced by a peak.':
    '从 (x, y) 沿 (dx, dy) 的线段，中间的三分之一换成一个尖角。',
  'Turned by 30 degrees and shrunk by the root of 3, a flake just fits inside the last.':
    '旋转 30 度并缩小到根号 3 分之一，雪花恰好能放进上一层。',
  'Mandelbrot set: each pixel is coloured by how soon its orbit escapes':
    '曼德博集合：按轨道逃逸的快慢给每个像素上色',
  'The logarithms make the count fractional, which hides the bands between whole counts.':
    '取对数使迭代次数带有小数，从而消除整数次数之间的色带。',
  'A bump of brightness around one count.':
    '在某个迭代次数附近形成一个亮度峰。',
  'The set is its own mirror image.':
    '这个集合上下对称。',
  'Rose: twelve petals, in three layers':
    '玫瑰线：十二片花瓣，共三层',
  'Spirograph: one gear ratio, with wheels of three sizes':
    '万花尺：同一个齿数比，三种大小的齿轮',
  'String art: a thread from each pin n to pin 2n outlines a cardioid':
    '弦线画：从每根钉子 n 向钉子 2n 拉线，包络出一条心脏线',
  'The whole part of T is the pin, and the rest is the way along its thread.':
    'T 的整数部分是钉子的编号，小数部分是在这根线上的位置。',
  'Sunflower: seeds a golden angle apart, in growing dots':
    '向日葵：种子相隔一个黄金角，点越来越大',
  'Sunset: large dots for the sun, and rows of waves for the sea':
    '日落：用大点画太阳，用一行行波浪画海',
  'A stroke in the colour of the sky hides what is below the horizon.':
    '用天空的颜色画一笔，遮住地平线以下的部分。',
  'The whole part of T is the row, and the rest runs from left to right.':
    'T 的整数部分是行号，小数部分从左走到右。',
  'Torus: two threads wound round a ring, seen at a slant':
    '圆环面：两根线缠绕在圆环上，从斜上方看去',
  'Cherry tree: a branch is a stroke with two smaller branches at its end':
    '樱花树：每根树枝是一笔，末端再长出两根更小的树枝',
  'A number from -1 to 1 that looks random, but is the same for the same n.':
    '一个 -1 到 1 之间的数，看似随机，但同一个 n 总是得到同一个值。',
  'The children of branch id are 2*id and 2*id + 1, so each has noise of its own.':
    '树枝 id 的两根子枝是 2*id 和 2*id + 1，所以每根都有自己的噪声。',
};

/** @param {string} source of an example */
export const withChineseComments = (source) => source.replace(/-- (.*)/g, (_, comment) => `-- ${COMMENTS[comment] ?? comment}`);
