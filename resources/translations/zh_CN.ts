<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
  <context>
    <name>gdviz</name>
    <message>
      <source>The best fit is too large to compute. Change the units, or the scaling.</source>
      <translation>最佳拟合的参数太大，无法计算。请更换单位或缩放方式。</translation>
    </message>
    <message>
      <source>Cost J</source>
      <translation>代价 J</translation>
    </message>
    <message>
      <source>Excess cost J − J*</source>
      <translation>超额代价 J − J*</translation>
    </message>
    <message>
      <source>Step length</source>
      <translation>更新量</translation>
    </message>
    <message>
      <source>Each parameter</source>
      <translation>各个参数</translation>
    </message>
    <message>
      <source>rows seen</source>
      <translation>已用样本数</translation>
    </message>
    <message>
      <source>epoch</source>
      <translation>轮次（epoch）</translation>
    </message>
    <message>
      <source>step (iteration)</source>
      <translation>步（迭代次数）</translation>
    </message>
    <message>
      <source>each step is {factor} times as long as it should be</source>
      <translation>每一步都是应有长度的 {factor} 倍</translation>
    </message>
    <message>
      <source>A shuffled run cannot be checked: each program has its own shuffle. Turn that off.</source>
      <translation>打乱顺序的运行无法检查：每个程序打乱的方式都不同。请关闭打乱。</translation>
    </message>
    <message>
      <source>Say which step this line is of, as in “iteration 1500: …”.</source>
      <translation>请写明这一行是第几步，例如“第1500次迭代：…”。</translation>
    </message>
    <message>
      <source>Even the first J is not that of a start from 0, and J alone does not show why. See that the data is your program's, and print the parameters too.</source>
      <translation>第一个 J 就与从 0 出发的结果不同，而只看 J 无法判断原因。请确认数据与你的程序一致，并把参数也打印出来。</translation>
    </message>
    <message>
      <source>This history has too many steps to check. Give its first thousand.</source>
      <translation>这份记录的步数太多，无法检查。请提供前一千步。</translation>
    </message>
    <message>
      <source>The history has too few numbers to work α out from. Give α, or print more.</source>
      <translation>记录中的数太少，推算不出 α。请给出 α，或多打印一些。</translation>
    </message>
    <message>
      <source>every line is the same</source>
      <translation>每一行都相同</translation>
    </message>
    <message>
      <source>it has another scaling: {scaling}</source>
      <translation>它用了另一种缩放：{scaling}</translation>
    </message>
    <message>
      <source>A history may have 100,000 lines, and 20 MB. Print every hundredth step.</source>
      <translation>记录最多 100,000 行、20 MB。请每一百步打印一次。</translation>
    </message>
    <message>
      <source>The history is printed with a common factor. Type “format long g”, and print again.</source>
      <translation>记录是带公因子打印的。请输入“format long g”后重新打印。</translation>
    </message>
    <message>
      <source>NumPy has left the middle of the history out. Print it line by line.</source>
      <translation>NumPy 省略了记录的中间部分。请逐行打印。</translation>
    </message>
    <message>
      <source>This is not a history of gradient descent. Print the step with J, the parameters or both.</source>
      <translation>这不是梯度下降的记录。请打印步数，以及 J、参数或两者。</translation>
    </message>
    <message>
      <source>The history has {printed} parameters, but the chosen features need {size}. Choose the data and the columns that your program used.</source>
      <translation>记录中有 {printed} 个参数，而所选特征需要 {size} 个。请选择你的程序所用的数据和列。</translation>
    </message>
    <message>
      <source>The history has step numbers, but neither J nor the parameters.</source>
      <translation>记录中只有步数，既没有 J 也没有参数。</translation>
    </message>
    <message>
      <source>The columns of the history were named for other numbers. Name them again.</source>
      <translation>记录各列的名称是为另一组数指定的。请重新指定。</translation>
    </message>
    <message>
      <source>Name J or a parameter, and give no two columns the same name.</source>
      <translation>请指定 J 或至少一个参数，且各列名称不能重复。</translation>
    </message>
    <message>
      <source>The step numbers must be whole, and must rise. Give one run at a time.</source>
      <translation>步数必须是递增的整数。一次请只提供一次运行。</translation>
    </message>
    <message>
      <source>Store a copy of θ at each step, and see that the step is not 0: 1 // m is 0.</source>
      <translation>每一步保存 θ 的副本，并确认更新量不是 0：1 // m 等于 0。</translation>
    </message>
    <message>
      <source>Look at the constant before the gradient's sum.</source>
      <translation>请检查梯度求和前面的常数。</translation>
    </message>
    <message>
      <source>Scale as your course does, or choose this scaling here.</source>
      <translation>请按课程的方式缩放，或在这里选择这种缩放。</translation>
    </message>
    <message>
      <source>θ is updated inside the loop over the rows</source>
      <translation>θ 在遍历样本的循环内部被更新</translation>
    </message>
    <message>
      <source>Divide the sum by the number of rows.</source>
      <translation>把总和除以样本数。</translation>
    </message>
    <message>
      <source>Give h(x) and y the same shape, before you subtract.</source>
      <translation>相减之前，让 h(x) 和 y 的形状相同。</translation>
    </message>
    <message>
      <source>Leave θ₀ out of the penalty, in J and in its gradient.</source>
      <translation>在 J 及其梯度中，惩罚项都不应包含 θ₀。</translation>
    </message>
    <message>
      <source>Add the penalty's slope to that of every θ but θ₀.</source>
      <translation>除 θ₀ 外，每个参数的斜率都要加上惩罚项的斜率。</translation>
    </message>
    <message>
      <source>Pass the score through the sigmoid, before you subtract y.</source>
      <translation>先把得分代入 sigmoid，再减去 y。</translation>
    </message>
    <message>
      <source>The error is h(x) − y, and the update subtracts.</source>
      <translation>误差是 h(x) − y，更新时要做减法。</translation>
    </message>
    <message>
      <source>Set the sums to 0 at the top of every step.</source>
      <translation>每一步开始时把累加和清零。</translation>
    </message>
    <message>
      <source>Start from floats.</source>
      <translation>用浮点数作为起点。</translation>
    </message>
    <message>
      <source>Compute every slope before you change any parameter.</source>
      <translation>先算出所有斜率，再修改参数。</translation>
    </message>
    <message>
      <source>Multiply each error by that row's x.</source>
      <translation>把每个误差乘以该样本的 x。</translation>
    </message>
    <message>
      <source>Use every row. If the file has no header, tell the reader so.</source>
      <translation>请使用每一行。如果文件没有表头，读取时要说明。</translation>
    </message>
    <message>
      <source>Update θ₀ too. Its x is 1.</source>
      <translation>θ₀ 也要更新。它对应的 x 是 1。</translation>
    </message>
    <message>
      <source>Compute the errors again inside the loop.</source>
      <translation>在循环内部重新计算误差。</translation>
    </message>
    <message>
      <source>Add up over all rows first, and then update once.</source>
      <translation>先对所有样本求和，再更新一次。</translation>
    </message>
    <message>
      <source>Look at the constant in your cost function.</source>
      <translation>请检查代价函数中的常数。</translation>
    </message>
    <message>
      <source>θ₀ is in the penalty</source>
      <translation>惩罚项包含了 θ₀</translation>
    </message>
    <message>
      <source>θ₁ gets the update of θ₀, without its factor x</source>
      <translation>θ₁ 用了 θ₀ 的更新量，漏乘了 x</translation>
    </message>
    <message>
      <source>the first row is left out</source>
      <translation>漏掉了第一行</translation>
    </message>
    <message>
      <source>the last row is left out</source>
      <translation>漏掉了最后一行</translation>
    </message>
    <message>
      <source>the gradient of the start is used for every step</source>
      <translation>每一步都在用起点处的梯度</translation>
    </message>
    <message>
      <source>the penalty is not in the gradient</source>
      <translation>梯度中没有惩罚项</translation>
    </message>
    <message>
      <source>h(x) has no sigmoid</source>
      <translation>h(x) 没有经过 sigmoid</translation>
    </message>
    <message>
      <source>it climbs, because the update has the wrong sign</source>
      <translation>更新的符号反了，所以在往上爬</translation>
    </message>
    <message>
      <source>the gradient's sum carries over from the step before</source>
      <translation>梯度的累加和从上一步带了过来</translation>
    </message>
    <message>
      <source>θ is an array of integers, so each update loses its fraction</source>
      <translation>θ 是整数数组，每次更新都丢掉了小数部分</translation>
    </message>
    <message>
      <source>θ₀ is never updated</source>
      <translation>θ₀ 从未被更新</translation>
    </message>
    <message>
      <source>θ is right, but the J that is printed is not</source>
      <translation>θ 是对的，但打印的 J 不对</translation>
    </message>
    <message>
      <source>the gradient is a sum, so each step is {factor} times too long</source>
      <translation>梯度用的是总和，所以每一步都是应有长度的 {factor} 倍</translation>
    </message>
    <message>
      <source>the errors form an m × m table, so every h(x) is compared with every y</source>
      <translation>误差成了 m × m 的表，每个 h(x) 都与每个 y 相减</translation>
    </message>
    <message>
      <source>θ₁ is updated with the new θ₀</source>
      <translation>更新 θ₁ 时用了新的 θ₀</translation>
    </message>
    <message>
      <source>θ₀ is updated with the new θ₁</source>
      <translation>更新 θ₀ 时用了新的 θ₁</translation>
    </message>
    <message>
      <source>Read sheet “{name}”; --sheet chooses another.</source>
      <translation>已读取工作表“{name}”；可用 --sheet 另选。</translation>
    </message>
    <message>
      <source>Three valleys</source>
      <translation>三个山谷</translation>
    </message>
    <message>
      <source>A saddle</source>
      <translation>鞍点</translation>
    </message>
    <message>
      <source>Squared error</source>
      <translation>平方误差</translation>
    </message>
    <message>
      <source>Absolute error</source>
      <translation>绝对误差</translation>
    </message>
    <message>
      <source>Logistic: two classes</source>
      <translation>逻辑回归：二分类</translation>
    </message>
    <message>
      <source>error</source>
      <translation>误差</translation>
    </message>
    <message>
      <source>error²</source>
      <translation>误差²</translation>
    </message>
    <message>
      <source>sign</source>
      <translation>符号</translation>
    </message>
    <message>
      <source>|error|</source>
      <translation>|误差|</translation>
    </message>
    <message>
      <source>loss</source>
      <translation>损失</translation>
    </message>
    <message>
      <source>The function is nested too deeply: 40 levels are the most.</source>
      <translation>函数嵌套太深：最多 40 层。</translation>
    </message>
    <message>
      <source>The function has a mistake at “{place}”: {reason}</source>
      <translation>函数在“{place}”处有错：{reason}</translation>
    </message>
    <message>
      <source>A function may have 500 characters at most.</source>
      <translation>函数最多 500 个字符。</translation>
    </message>
    <message>
      <source>only numbers, variables, + − * / ^ and functions can be used.</source>
      <translation>只能使用数字、变量、+ − * / ^ 和函数。</translation>
    </message>
    <message>
      <source>that sign cannot be used.</source>
      <translation>不能使用这个符号。</translation>
    </message>
    <message>
      <source>see that the brackets match, and write every product with *, as in 2*x.</source>
      <translation>请检查括号是否配对，乘法都要写 *，如 2*x。</translation>
    </message>
    <message>
      <source>The function needs a variable: x, or x and y.</source>
      <translation>函数需要变量：x，或 x 和 y。</translation>
    </message>
    <message>
      <source>“{name}” cannot stand here. Write products with *, and functions like sin(x).</source>
      <translation>这里不能写“{name}”。乘法请写 *，函数请写成 sin(x) 的形式。</translation>
    </message>
    <message>
      <source>use x and y, x1 and x2, w and b, or θ0 and θ1.</source>
      <translation>请使用 x 和 y、x1 和 x2、w 和 b，或 θ0 和 θ1。</translation>
    </message>
    <message>
      <source>{name} takes {count} in its brackets.</source>
      <translation>{name} 的括号里应有 {count} 个参数。</translation>
    </message>
    <message>
      <source>A date must not have a time zone.</source>
      <translation>日期不能带时区。</translation>
    </message>
    <message>
      <source>There is no column “{name}”. The columns are: {names}.</source>
      <translation>没有“{name}”这一列。现有的列：{names}。</translation>
    </message>
    <message>
      <source>Each column needs a name of its own.</source>
      <translation>每一列都需要一个不重复的名称。</translation>
    </message>
    <message>
      <source>That would hold out every row, and leave none to train on.</source>
      <translation>这会留出所有行，没有数据可供训练。</translation>
    </message>
    <message>
      <source>To predict, give one number for each feature: {count}.</source>
      <translation>预测时每个特征需要一个数，共 {count} 个。</translation>
    </message>
    <message>
      <source>Every value must be a number between −1e150 and 1e150.</source>
      <translation>每个值都必须是 −1e150 到 1e150 之间的数。</translation>
    </message>
    <message>
      <source>A column's values are too close together to compute with. Use smaller units.</source>
      <translation>某一列的值彼此过于接近，无法计算。请改用更小的单位。</translation>
    </message>
    <message>
      <source>Logistic regression needs a y of two classes, but this y has {count} values.</source>
      <translation>逻辑回归要求 y 只有两个类别，但这个 y 有 {count} 种取值。</translation>
    </message>
    <message>
      <source>To predict, give 1 for the column of ones, or leave it out.</source>
      <translation>预测时，全为 1 的那一列请填 1，或者省略。</translation>
    </message>
    <message>
      <source>At this degree the powers of x pass 1e150. Use larger units.</source>
      <translation>在这个次数下，x 的幂超过了 1e150。请换用更大的单位。</translation>
    </message>
    <message>
      <source>A view must have a positive, finite width and height.</source>
      <translation>视图的宽和高必须是有限的正数。</translation>
    </message>
    <message>
      <source>Gradient descent</source>
      <translation>梯度下降</translation>
    </message>
    <message>
      <source>Momentum</source>
      <translation>动量法</translation>
    </message>
    <message>
      <source>AdaGrad</source>
      <translation>AdaGrad</translation>
    </message>
    <message>
      <source>RMSProp</source>
      <translation>RMSProp</translation>
    </message>
    <message>
      <source>Adam</source>
      <translation>Adam</translation>
    </message>
    <message>
      <source>Newton's method</source>
      <translation>牛顿法</translation>
    </message>
    <message>
      <source>With {size} θ, a method without a closed form can run for {steps} steps at most: every step must fit in memory.</source>
      <translation>有 {size} 个 θ 时，没有闭式解的方法最多运行 {steps} 步：每一步都要保存在内存中。</translation>
    </message>
    <message>
      <source>The seed must be a whole number from 0 to 4294967295.</source>
      <translation>随机种子必须是 0 到 4294967295 的整数。</translation>
    </message>
    <message>
      <source>α (alpha) must be a positive number, not {value}.</source>
      <translation>学习率 α 必须是正数，不能是 {value}。</translation>
    </message>
    <message>
      <source>The start θ (theta) must be finite numbers.</source>
      <translation>起点 θ 必须是有限的数。</translation>
    </message>
    <message>
      <source>There is no method “{name}”. Choose from: {names}.</source>
      <translation>没有“{name}”这种方法。可选：{names}。</translation>
    </message>
    <message>
      <source>The sequential update goes with plain gradient descent only.</source>
      <translation>逐个更新只适用于普通梯度下降。</translation>
    </message>
    <message>
      <source>Newton's method uses all the rows for each step.</source>
      <translation>牛顿法的每一步都使用全部数据。</translation>
    </message>
    <message>
      <source>The batch size must be at least 1.</source>
      <translation>批量大小至少为 1。</translation>
    </message>
    <message>
      <source>The decay must be 0 or a positive number.</source>
      <translation>衰减必须是 0 或正数。</translation>
    </message>
    <message>
      <source>β (beta) must be at least 0 and below 1, not {value}.</source>
      <translation>β（beta）必须不小于 0 且小于 1，不能是 {value}。</translation>
    </message>
    <message>
      <source>A method without a closed form can run for 1 to 1,000,000 steps.</source>
      <translation>没有闭式解的方法可以迭代 1 到 1,000,000 步。</translation>
    </message>
    <message>
      <source>This run stops at step {last}.</source>
      <translation>本次运行到第 {last} 步为止。</translation>
    </message>
    <message>
      <source>Raise max_steps.</source>
      <translation>请增大 max_steps。</translation>
    </message>
    <message>
      <source>A step is a whole number from 0 up, not {value}.</source>
      <translation>步数必须是非负整数，不能是 {value}。</translation>
    </message>
    <message>
      <source>The start θ (theta) needs {need} numbers, not {got}.</source>
      <translation>起点 θ 需要 {need} 个数，而不是 {got} 个。</translation>
    </message>
    <message>
      <source>θ₀ is held at 0, so the start θ (theta) must begin with 0.</source>
      <translation>θ₀ 已固定为 0，所以起点 θ 的第一个数必须是 0。</translation>
    </message>
    <message>
      <source>The start is so far away that J overflows.</source>
      <translation>起点太远，J 溢出了。</translation>
    </message>
    <message>
      <source>A cost without data makes no predictions.</source>
      <translation>没有数据的代价函数不能做预测。</translation>
    </message>
    <message>
      <source>The function is not defined at that start.</source>
      <translation>函数在这个起点没有定义。</translation>
    </message>
    <message>
      <source>Only a run on data can be checked, and not one on a function.</source>
      <translation>只能检查基于数据的运行，不能检查函数上的运行。</translation>
    </message>
    <message>
      <source>Open the data that your program used, before you check its run.</source>
      <translation>检查之前，请先打开你的程序所用的数据。</translation>
    </message>
    <message>
      <source>There is no setting “{name}”. Choose from: {names}.</source>
      <translation>没有名为“{name}”的设置。可选：{names}。</translation>
    </message>
    <message>
      <source>y needs one value for each row of x: x is {x}, y is {y}.</source>
      <translation>x 的每一行都需要一个 y：x 为 {x}，y 为 {y}。</translation>
    </message>
    <message>
      <source>There is no setting “{name}”. Did you mean {meant}?</source>
      <translation>没有“{name}”这个设置。你是指 {meant} 吗？</translation>
    </message>
    <message>
      <source>{name} must be a list of numbers or of rows, and not empty.</source>
      <translation>{name} 必须是非空的一组数或一组行。</translation>
    </message>
    <message>
      <source>{name}[{index}] is not a finite number.</source>
      <translation>{name}[{index}] 不是有限的数。</translation>
    </message>
    <message>
      <source>{name} must hold numbers: {reason}</source>
      <translation>{name} 必须由数字组成：{reason}</translation>
    </message>
    <message>
      <source>The function has no value anywhere that gdviz has looked.</source>
      <translation>在 gdviz 查看过的所有位置，这个函数都没有值。</translation>
    </message>
    <message>
      <source>Batch size</source>
      <translation>批量大小</translation>
    </message>
    <message>
      <source>all</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>Shuffle</source>
      <translation>打乱顺序</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>种子</translation>
    </message>
    <message>
      <source>Decay of α</source>
      <translation>α 的衰减</translation>
    </message>
    <message>
      <source>Hold θ₀ at 0</source>
      <translation>把 θ₀ 固定为 0</translation>
    </message>
    <message>
      <source>Give the start as theta, or as w and b, but not as both.</source>
      <translation>起点请用 theta 或用 w 和 b 给出，不要两者都给。</translation>
    </message>
    <message>
      <source>w needs one number for each feature: {count}. b needs one.</source>
      <translation>w 需要每个特征一个数，共 {count} 个；b 需要一个数。</translation>
    </message>
    <message>
      <source>Give a number of steps or of epochs, but not both.</source>
      <translation>请给出步数或轮数，不要两者都给。</translation>
    </message>
    <message>
      <source>Choose from: {names}.</source>
      <translation>可选：{names}。</translation>
    </message>
    <message>
      <source>The file is larger than the limit of 1 GB.</source>
      <translation>文件超过了 1 GB 的上限。</translation>
    </message>
    <message>
      <source>Cannot read it: {reason}.</source>
      <translation>无法读取：{reason}。</translation>
    </message>
    <message>
      <source>Cannot write {path}: {reason}.</source>
      <translation>无法写入 {path}：{reason}。</translation>
    </message>
    <message>
      <source>It is not a gdviz file: it does not begin with “format = 1”.</source>
      <translation>这不是 gdviz 文件：开头没有“format = 1”。</translation>
    </message>
    <message>
      <source>It has format {version}, from a newer gdviz. Please upgrade.</source>
      <translation>文件格式为 {version}，来自更新的 gdviz。请升级。</translation>
    </message>
    <message>
      <source>The file has no pages.</source>
      <translation>文件中没有页面。</translation>
    </message>
    <message>
      <source>There is no data set “{name}”.</source>
      <translation>没有“{name}”这个数据集。</translation>
    </message>
    <message>
      <source>The file is damaged: {reason}</source>
      <translation>文件已损坏：{reason}</translation>
    </message>
    <message>
      <source>The file is invalid: {reason}</source>
      <translation>文件内容无效：{reason}</translation>
    </message>
    <message>
      <source>Two columns have the same name.</source>
      <translation>有两列同名。</translation>
    </message>
    <message>
      <source>page {number}</source>
      <translation>第 {number} 页</translation>
    </message>
    <message>
      <source>Row {row} should hold {width} numbers: {line}</source>
      <translation>第 {row} 行应有 {width} 个数：{line}</translation>
    </message>
    <message>
      <source>There is no lesson “{name}”. The lessons are: {names}.</source>
      <translation>没有“{name}”这一课。现有的课：{names}。</translation>
    </message>
    <message>
      <source>A picture can have 60 million pixels at most.</source>
      <translation>图片最多 6000 万像素。</translation>
    </message>
    <message>
      <source>The picture is damaged, or not one of these: {kinds}.</source>
      <translation>图片已损坏，或不是以下格式之一：{kinds}。</translation>
    </message>
    <message>
      <source>“{cell}” is not a number.</source>
      <translation>“{cell}”不是数字。</translation>
    </message>
    <message>
      <source>Row {row}, column “{name}”:</source>
      <translation>第 {row} 行，“{name}”列：</translation>
    </message>
    <message>
      <source>its formula has no stored value. Open the workbook in a spreadsheet, and save it again.</source>
      <translation>其中的公式没有保存计算结果。请用电子表格软件打开该工作簿并重新保存。</translation>
    </message>
    <message>
      <source>“{cell}” has a different decimal mark from the rest of the file.</source>
      <translation>“{cell}”的小数点与文件其余部分不同。</translation>
    </message>
    <message>
      <source>“{cell}” is beyond the limit of ±1e150.</source>
      <translation>“{cell}”超出了 ±1e150 的范围。</translation>
    </message>
    <message>
      <source>“{cell}” may have a decimal mark or a thousands mark.</source>
      <translation>“{cell}”中的符号可能是小数点，也可能是千位分隔符。</translation>
    </message>
    <message>
      <source>“{cell}” is not a date.</source>
      <translation>“{cell}”不是日期。</translation>
    </message>
    <message>
      <source>in “{cell}”, the day or the month may come first.</source>
      <translation>“{cell}”可能是日在前，也可能是月在前。</translation>
    </message>
    <message>
      <source>Save it with writematrix or csvwrite, and open that file.</source>
      <translation>请用 writematrix 或 csvwrite 保存后再打开该文件。</translation>
    </message>
    <message>
      <source>This print has a common factor, “{factor}”, which costs digits.</source>
      <translation>这段输出带有公因子“{factor}”，有效数字已有损失。</translation>
    </message>
    <message>
      <source>This print is broken into groups of columns.</source>
      <translation>这段输出被按列分成了几组。</translation>
    </message>
    <message>
      <source>“{line}” may be cut at commas or at spaces.</source>
      <translation>“{line}”既可以按逗号分列，也可以按空格分列。</translation>
    </message>
    <message>
      <source>Say {first} or {second}</source>
      <translation>请指定 {first} 或 {second}</translation>
    </message>
    <message>
      <source>Text outside the table, from row {row}, was left out with its numbers.</source>
      <translation>表格以外的文字（从第 {row} 行起）及其中的数字已略去。</translation>
    </message>
    <message>
      <source>Row {row} ({label}) is a summary, and was left out.</source>
      <translation>第 {row} 行（{label}）是汇总行，已略去。</translation>
    </message>
    <message>
      <source>It is a very old Excel file. Open it in a spreadsheet, and save it as xlsx or CSV.</source>
      <translation>这是很旧的 Excel 文件。请用电子表格软件打开，另存为 xlsx 或 CSV。</translation>
    </message>
    <message>
      <source>It is a MATLAB .mat file. In MATLAB or Octave, load it and run csvwrite('data.csv', [X y]).</source>
      <translation>这是 MATLAB 的 .mat 文件。请在 MATLAB 或 Octave 中载入它，再运行 csvwrite('data.csv', [X y])。</translation>
    </message>
    <message>
      <source>It is a Parquet file. Convert it with pandas: read_parquet(path).to_csv('data.csv').</source>
      <translation>这是 Parquet 文件。请用 pandas 转换：read_parquet(path).to_csv('data.csv')。</translation>
    </message>
    <message>
      <source>It is an HDF5 file. Save the table in it as CSV or .npy.</source>
      <translation>这是 HDF5 文件。请把其中的表格保存为 CSV 或 .npy。</translation>
    </message>
    <message>
      <source>It is compressed with gzip. Unpack it first.</source>
      <translation>这是 gzip 压缩文件，请先解压。</translation>
    </message>
    <message>
      <source>It is a Python pickle, which could run code when opened. Save the data as CSV or .npy.</source>
      <translation>这是 Python 的 pickle 文件，打开时可能执行代码。请把数据保存为 CSV 或 .npy。</translation>
    </message>
    <message>
      <source>Its array has the shape {shape}; a table needs rows and columns.</source>
      <translation>数组的形状是 {shape}，而表格需要有行和列。</translation>
    </message>
    <message>
      <source>The .npy file cannot be read: {reason}</source>
      <translation>无法读取 .npy 文件：{reason}</translation>
    </message>
    <message>
      <source>This .npy file holds Python objects, which could run code. Save an array of numbers.</source>
      <translation>这个 .npy 文件包含 Python 对象，可能执行代码。请保存为数值数组。</translation>
    </message>
    <message>
      <source>This print was cut short with “…”, so some values are not in it. Print them all, as with array.tolist() or df.to_csv(), or save them to a file.</source>
      <translation>这段输出用“…”省略了一部分数值。请完整输出（例如用 array.tolist() 或 df.to_csv()），或保存为文件。</translation>
    </message>
    <message>
      <source>It has {rows} rows; the limit is 10,000,000.</source>
      <translation>共有 {rows} 行，上限是 10,000,000 行。</translation>
    </message>
    <message>
      <source>It has {columns} columns; the limit is 1,000.</source>
      <translation>共有 {columns} 列，上限是 1,000 列。</translation>
    </message>
    <message>
      <source>It has more than the limit of 100,000,000 cells.</source>
      <translation>单元格数超过了 100,000,000 的上限。</translation>
    </message>
    <message>
      <source>Is “{row}” the header, or a row of data?</source>
      <translation>“{row}”是表头，还是一行数据？</translation>
    </message>
    <message>
      <source>It has no rows of numbers.</source>
      <translation>没有包含数字的行。</translation>
    </message>
    <message>
      <source>Each example is wrapped over {lines} lines, which were joined.</source>
      <translation>每个样本折成了 {lines} 行，已合并。</translation>
    </message>
    <message>
      <source>“{line}” was not cut into cells. Name its --delimiter.</source>
      <translation>“{line}”没有被分成单元格。请用 --delimiter 指定分隔符。</translation>
    </message>
    <message>
      <source>The table was on its side, so each row was read as a column.</source>
      <translation>表格是横排的，已把每一行当作一列读取。</translation>
    </message>
    <message>
      <source>Row {row} repeats the header. The rows below it were read too.</source>
      <translation>第 {row} 行重复了表头，其下各行也已读入。</translation>
    </message>
    <message>
      <source>Row {row} has {cells} cells where the table has {width}: {text}</source>
      <translation>第 {row} 行有 {cells} 个单元格，而表格有 {width} 列：{text}</translation>
    </message>
    <message>
      <source>“{text}” is a calculation, and gdviz never runs code. Print the values, and paste those.</source>
      <translation>“{text}”是一个计算式，而 gdviz 从不执行代码。请先输出数值，再粘贴。</translation>
    </message>
    <message>
      <source>Lists can be 5,000,000 characters long at most. Save the data as CSV or .npy.</source>
      <translation>列表最长为 5,000,000 个字符。请把数据保存为 CSV 或 .npy。</translation>
    </message>
    <message>
      <source>Some of these lists have a name and some have none. Name them all, as in x = [1, 2].</source>
      <translation>这些列表有的有名称，有的没有。请全部命名，例如 x = [1, 2]。</translation>
    </message>
    <message>
      <source>These lists do not make a table of rows and columns.</source>
      <translation>这些列表不能组成有行有列的表格。</translation>
    </message>
    <message>
      <source>“{name}” is given a value twice. Paste it only once.</source>
      <translation>“{name}”被赋值了两次。请只粘贴一次。</translation>
    </message>
    <message>
      <source>“{text}” is not a whole list. Check its brackets and commas.</source>
      <translation>“{text}”不是完整的列表。请检查括号和逗号。</translation>
    </message>
    <message>
      <source>List {first} has {a} values, but list {second} has {b}. Paste only lists of one length.</source>
      <translation>列表 {first} 有 {a} 个值，而列表 {second} 有 {b} 个。请只粘贴长度相同的列表。</translation>
    </message>
    <message>
      <source>array</source>
      <translation>数组</translation>
    </message>
    <message>
      <source>The header has {names} cells but the rows have {cells}. If numbers have a comma or a space in them, put them in quotes. Or skip the header with --skip-rows.</source>
      <translation>表头有 {names} 个单元格，而各行有 {cells} 个。如果数字中含有逗号或空格，请加上引号；也可以用 --skip-rows 跳过表头。</translation>
    </message>
    <message>
      <source>It holds {count} tables, which begin at rows {rows}.</source>
      <translation>其中有 {count} 个表格，分别从第 {rows} 行开始。</translation>
    </message>
    <message>
      <source>The last row is the sum of the others, and was left out.</source>
      <translation>最后一行是其余各行之和，已略去。</translation>
    </message>
    <message>
      <source>The first row is the sum of the others, and was left out.</source>
      <translation>第一行是其余各行之和，已略去。</translation>
    </message>
    <message>
      <source>Column “{name}” has no values.</source>
      <translation>“{name}”列没有值。</translation>
    </message>
    <message>
      <source>Column “{name}” was left out: “{cell}” is not a number.</source>
      <translation>已略去“{name}”列：“{cell}”不是数字。</translation>
    </message>
    <message>
      <source>It is empty: there are no rows.</source>
      <translation>内容为空，没有任何行。</translation>
    </message>
    <message>
      <source>There is no table {number}: it has {count}.</source>
      <translation>没有第 {number} 个表格：一共只有 {count} 个。</translation>
    </message>
    <message>
      <source>It has {rows} rows of {columns} values. Is it on its side?</source>
      <translation>它有 {rows} 行，每行 {columns} 个值。表格是横排的吗？</translation>
    </message>
    <message>
      <source>It needs two columns, x and y, and has only “{name}”.</source>
      <translation>需要 x 和 y 两列，但只有“{name}”。</translation>
    </message>
    <message>
      <source>an id</source>
      <translation>编号</translation>
    </message>
    <message>
      <source>constant</source>
      <translation>常数</translation>
    </message>
    <message>
      <source>Choose different columns for each x and for y.</source>
      <translation>每个 x 和 y 都要选不同的列。</translation>
    </message>
    <message>
      <source>No rows have a value in every chosen column.</source>
      <translation>没有哪一行在所选的各列中都有值。</translation>
    </message>
    <message>
      <source>Column “{name}” was not used. {flaw}</source>
      <translation>未使用“{name}”列。{flaw}</translation>
    </message>
    <message>
      <source>Other usable columns: {names}.</source>
      <translation>其他可用的列：{names}。</translation>
    </message>
    <message>
      <source>Column “{name}” does not hold numbers, dates or just two words.</source>
      <translation>“{name}”列的内容既不是数字或日期，也不是只有两种取值的文字。</translation>
    </message>
    <message>
      <source>These do not hold numbers, dates or just two words: {names}.</source>
      <translation>这些列既不是数字或日期，也不是只有两种取值的文字：{names}。</translation>
    </message>
    <message>
      <source>Unicode (UTF-8)</source>
      <translation>Unicode（UTF-8）</translation>
    </message>
    <message>
      <source>Unicode (UTF-16)</source>
      <translation>Unicode（UTF-16）</translation>
    </message>
    <message>
      <source>Simplified Chinese (GBK)</source>
      <translation>简体中文（GBK）</translation>
    </message>
    <message>
      <source>Traditional Chinese (Big5)</source>
      <translation>繁体中文（Big5）</translation>
    </message>
    <message>
      <source>Japanese (Shift-JIS)</source>
      <translation>日文（Shift-JIS）</translation>
    </message>
    <message>
      <source>Korean (Windows-949)</source>
      <translation>韩文（Windows-949）</translation>
    </message>
    <message>
      <source>Western European (Windows-1252)</source>
      <translation>西欧（Windows-1252）</translation>
    </message>
    <message>
      <source>Central European (Windows-1250)</source>
      <translation>中欧（Windows-1250）</translation>
    </message>
    <message>
      <source>Cyrillic (Windows-1251)</source>
      <translation>西里尔文（Windows-1251）</translation>
    </message>
    <message>
      <source>It is neither a text table nor a workbook.</source>
      <translation>这既不是文本表格，也不是工作簿。</translation>
    </message>
    <message>
      <source>It is not {name} text. Name its encoding with --encoding.</source>
      <translation>这不是 {name} 文本。请用 --encoding 指定编码。</translation>
    </message>
    <message>
      <source>Row {row} cannot be read: {reason}.</source>
      <translation>无法读取第 {row} 行：{reason}。</translation>
    </message>
    <message>
      <source>Row {row} opens a quotation mark that is never closed.</source>
      <translation>第 {row} 行的引号没有闭合。</translation>
    </message>
    <message>
      <source>It is a sparse ARFF file. Open it in Weka, and save it as CSV.</source>
      <translation>这是稀疏格式的 ARFF 文件。请用 Weka 打开，另存为 CSV。</translation>
    </message>
    <message>
      <source>“{text}” is not a number. Type it like 0.05, 1500 or 1e-7.</source>
      <translation>“{text}”不是数字。请像 0.05、1500 或 1e-7 这样输入。</translation>
    </message>
    <message>
      <source>“{text}” could mean two things. Type {whole} or {decimal}.</source>
      <translation>“{text}”有两种读法。请输入 {whole} 或 {decimal}。</translation>
    </message>
    <message>
      <source>“{text}” is not a whole number from 0 up.</source>
      <translation>“{text}”不是非负整数。</translation>
    </message>
    <message>
      <source>If it is very old or has a password, open it in a spreadsheet and save it as xlsx or CSV.</source>
      <translation>如果文件很旧或设有密码，请用电子表格软件打开，另存为 xlsx 或 CSV。</translation>
    </message>
    <message>
      <source>There is no sheet “{name}”. The sheets are: {names}.</source>
      <translation>没有“{name}”这个工作表。现有的工作表：{names}。</translation>
    </message>
    <message>
      <source>It is an .npz archive. Save one table with numpy.save, as an .npy file.</source>
      <translation>这是 .npz 压缩包。请用 numpy.save 把一个表格保存为 .npy 文件。</translation>
    </message>
    <message>
      <source>The workbook cannot be read: {reason}</source>
      <translation>无法读取工作簿：{reason}</translation>
    </message>
    <message>
      <source>The history must have the same count of numbers at every step, and not be empty.</source>
      <translation>记录不能为空，且每一步的数的个数必须相同。</translation>
    </message>
    <message>
      <source>A narrow valley</source>
      <translation>狭长的山谷</translation>
    </message>
    <message>
      <source>Rosenbrock's banana</source>
      <translation>Rosenbrock 香蕉函数</translation>
    </message>
    <message>
      <source>Himmelblau's four minima</source>
      <translation>Himmelblau 的四个极小值</translation>
    </message>
    <message>
      <source>Two valleys, one variable</source>
      <translation>单变量的两个山谷</translation>
    </message>
    <message>
      <source>Other</source>
      <translation>其他</translation>
    </message>
    <message>
      <source>Standard (θ)</source>
      <translation>标准（θ）</translation>
    </message>
    <message>
      <source>Ng, in Octave</source>
      <translation>吴恩达（Octave 版）</translation>
    </message>
    <message>
      <source>Ng, in Python</source>
      <translation>吴恩达（Python 版）</translation>
    </message>
    <message>
      <source>Hung-yi Lee</source>
      <translation>李宏毅</translation>
    </message>
    <message>
      <source>Google's crash course</source>
      <translation>谷歌速成课程</translation>
    </message>
    <message>
      <source>Dive into Deep Learning</source>
      <translation>动手学深度学习</translation>
    </message>
    <message>
      <source>Generated line</source>
      <translation>生成的直线</translation>
    </message>
    <message>
      <source>Generated curve</source>
      <translation>生成的曲线数据</translation>
    </message>
    <message>
      <source>Generated classes</source>
      <translation>生成的两类数据</translation>
    </message>
    <message>
      <source>Points m</source>
      <translation>点数 m</translation>
    </message>
    <message>
      <source>Noise σ</source>
      <translation>噪声 σ</translation>
    </message>
    <message>
      <source>Slope</source>
      <translation>斜率</translation>
    </message>
    <message>
      <source>Intercept</source>
      <translation>截距</translation>
    </message>
    <message>
      <source>x from</source>
      <translation>x 的下限</translation>
    </message>
    <message>
      <source>x to</source>
      <translation>x 的上限</translation>
    </message>
    <message>
      <source>Waves</source>
      <translation>波数</translation>
    </message>
    <message>
      <source>Distance apart</source>
      <translation>两类的间距</translation>
    </message>
    <message>
      <source>Bend, from 0 to 1</source>
      <translation>弯曲程度（0 到 1）</translation>
    </message>
    <message>
      <source>Generate between 1 and 1,000,000 points.</source>
      <translation>可以生成 1 到 1,000,000 个点。</translation>
    </message>
    <message>
      <source>The noise cannot be negative.</source>
      <translation>噪声不能为负。</translation>
    </message>
    <message>
      <source>The range of x must run from low to high.</source>
      <translation>x 的范围必须从小到大。</translation>
    </message>
    <message>
      <source>The surface is seen from an elevation of 0° to 90°.</source>
      <translation>曲面的观察仰角须在 0° 到 90° 之间。</translation>
    </message>
    <message>
      <source>The first beat cannot change a setting: put it in the page's scene.</source>
      <translation>第一个分步不能改变设置：请把它写在页面的 scene 中。</translation>
    </message>
    <message>
      <source>size</source>
      <translation>面积</translation>
    </message>
    <message>
      <source>Your points</source>
      <translation>你的点</translation>
    </message>
    <message>
      <source>Pasted data</source>
      <translation>粘贴的数据</translation>
    </message>
    <message>
      <source>Your data</source>
      <translation>你的数据</translation>
    </message>
    <message>
      <source>price</source>
      <translation>价格</translation>
    </message>
    <message>
      <source>$1000s</source>
      <translation>千美元</translation>
    </message>
    <message>
      <source>House prices</source>
      <translation>房价</translation>
    </message>
    <message>
      <source>Three points</source>
      <translation>三个点</translation>
    </message>
    <message>
      <source>Two houses</source>
      <translation>两套房</translation>
    </message>
    <message>
      <source>Noisy line</source>
      <translation>带噪声的直线</translation>
    </message>
    <message>
      <source>Noisy curve</source>
      <translation>带噪声的曲线</translation>
    </message>
    <message>
      <source>Penguins</source>
      <translation>企鹅</translation>
    </message>
    <message>
      <source>Two rings</source>
      <translation>两个圆环</translation>
    </message>
    <message>
      <source>bedrooms</source>
      <translation>卧室数</translation>
    </message>
    <message>
      <source>age</source>
      <translation>房龄</translation>
    </message>
    <message>
      <source>years</source>
      <translation>年</translation>
    </message>
    <message>
      <source>bill length</source>
      <translation>喙长</translation>
    </message>
    <message>
      <source>flipper length</source>
      <translation>鳍肢长</translation>
    </message>
    <message>
      <source>species</source>
      <translation>种类</translation>
    </message>
    <message>
      <source>Adélie</source>
      <translation>阿德利企鹅</translation>
    </message>
    <message>
      <source>Chinstrap</source>
      <translation>帽带企鹅</translation>
    </message>
    <message>
      <source>There is no landscape “{name}”.</source>
      <translation>没有“{name}”这种山地。</translation>
    </message>
    <message>
      <source>There is no loss “{name}”.</source>
      <translation>没有名为“{name}”的损失函数。</translation>
    </message>
    <message>
      <source>A run lasts from 0 to 10^15 steps.</source>
      <translation>一次运行可以有 0 到 10^15 步。</translation>
    </message>
    <message>
      <source>At most six runs can be pinned.</source>
      <translation>最多可保留六次运行。</translation>
    </message>
    <message>
      <source>Choose two different θ from θ₀ to θ number {last}.</source>
      <translation>请在第 0 到第 {last} 个 θ 中选两个不同的。</translation>
    </message>
    <message>
      <source>Choose a landscape or a function, not both.</source>
      <translation>地形和函数只能二选一。</translation>
    </message>
    <message>
      <source>A cost without data has no rows to batch and no intercept to hold.</source>
      <translation>没有数据的代价函数既不能分批，也没有截距可固定。</translation>
    </message>
    <message>
      <source>A cost without data has no degree, penalty, loss or rows to hold out.</source>
      <translation>没有数据的代价函数没有次数、惩罚项、损失函数，也没有可留出的行。</translation>
    </message>
    <message>
      <source>With these features the degree runs from 1 to {degree}. The limits are degree 20, 200 terms, and 2 million values in all (30 million for squared error).</source>
      <translation>对这些特征，次数可取 1 到 {degree}。上限为 20 次、200 项、共 200 万个数值（平方误差为 3000 万个）。</translation>
    </message>
    <message>
      <source>λ (l2) must be a number from 0 to 1e150.</source>
      <translation>λ（l2）必须是 0 到 1e150 之间的数。</translation>
    </message>
    <message>
      <source>The share to hold out must be at least 0 and below 1, such as 0.3.</source>
      <translation>留出比例必须不小于 0 且小于 1，例如 0.3。</translation>
    </message>
    <message>
      <source>Classes cannot be scaled: scaling y does not go with logistic regression.</source>
      <translation>类别不能缩放：逻辑回归不能缩放 y。</translation>
    </message>
    <message>
      <source>Newton's method needs curvature, and absolute error has only corners.</source>
      <translation>牛顿法需要曲率，而绝对误差只有折角。</translation>
    </message>
    <message>
      <source>The page with your points was added to your lesson.</source>
      <translation>含有你的数据点的这一页已加入你的课程。</translation>
    </message>
    <message>
      <source>{name} names no number, so it stays as it is.</source>
      <translation>{name} 不对应任何数值，将原样显示。</translation>
    </message>
    <message>
      <source>no scaling</source>
      <translation>不缩放</translation>
    </message>
    <message>
      <source>min-max scaling</source>
      <translation>最小-最大归一化</translation>
    </message>
    <message>
      <source>mean normalisation</source>
      <translation>均值归一化</translation>
    </message>
    <message>
      <source>z-scores</source>
      <translation>Z-score</translation>
    </message>
    <message>
      <source>Lines read: {lines}, as {roles}.</source>
      <translation>读取了 {lines} 行，依次为 {roles}。</translation>
    </message>
    <message>
      <source>Your run leaves gradient descent at step {step}: {slip}</source>
      <translation>你的运行在第 {step} 步偏离了梯度下降：{slip}</translation>
    </message>
    <message>
      <source>That one change reproduces every line that you printed ({lines}).</source>
      <translation>仅这一处改动就能重现你打印的每一行（共 {lines} 行）。</translation>
    </message>
    <message>
      <source>Your run differs at step {step}, for no cause that gdviz knows</source>
      <translation>你的运行在第 {step} 步出现不同，gdviz 不知道原因</translation>
    </message>
    <message>
      <source>All {lines} lines agree, to the digits that you printed.</source>
      <translation>在你打印的位数内，全部 {lines} 行都一致。</translation>
    </message>
    <message>
      <source>Checked with {settings}, from {start}.</source>
      <translation>检查所用的设置：{settings}，起点 {start}。</translation>
    </message>
    <message>
      <source>step</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>other</source>
      <translation>其他</translation>
    </message>
    <message>
      <source>Step {step}</source>
      <translation>第 {step} 步</translation>
    </message>
    <message>
      <source>expected</source>
      <translation>正确值</translation>
    </message>
    <message>
      <source>yours</source>
      <translation>你的</translation>
    </message>
    <message>
      <source>Your steps are right, but your J is {factor} times the true one</source>
      <translation>你的每一步都是对的，但 J 是正确值的 {factor} 倍</translation>
    </message>
    <message>
      <source>Print the first steps with more digits, and the gradient too, to tell them apart.</source>
      <translation>要区分它们，请用更多位数打印最初几步，并打印梯度。</translation>
    </message>
    <message>
      <source>See that the data, the columns and the method are those of your program.</source>
      <translation>请确认数据、列和方法与你的程序一致。</translation>
    </message>
    <message>
      <source>Your line is step {step}, to the digits that you printed.</source>
      <translation>在你打印的位数内，这一行正是第 {step} 步。</translation>
    </message>
    <message>
      <source>Worked out from your lines: {names}.</source>
      <translation>由你的记录推算得出：{names}。</translation>
    </message>
    <message>
      <source>Only guessed: {names}.</source>
      <translation>以下只是猜测：{names}。</translation>
    </message>
    <message>
      <source>It never settles because α is too large for this data.</source>
      <translation>它始终不收敛，因为 α 对这份数据来说太大了。</translation>
    </message>
    <message>
      <source>It is not there yet: J is {cost} at step {step}. It converges at step {end}, with J = {best}.</source>
      <translation>它还没有到达：第 {step} 步的 J 是 {cost}。它在第 {end} 步收敛，那时 J = {best}。</translation>
    </message>
    <message>
      <source>Let go, and your run is checked again</source>
      <translation>松开后将重新检查你的运行</translation>
    </message>
    <message>
      <source>Your run cannot be checked</source>
      <translation>无法检查你的运行</translation>
    </message>
    <message>
      <source>Your run is right</source>
      <translation>你的运行是对的</translation>
    </message>
    <message>
      <source>Print every parameter too, to tell them apart.</source>
      <translation>要区分它们，请把每个参数也打印出来。</translation>
    </message>
    <message>
      <source>The lines would be the same if {slips}.</source>
      <translation>以下情况也会打印出相同的结果：{slips}。</translation>
    </message>
    <message>
      <source>It is no slip if your course has {formula}.</source>
      <translation>如果你的课程用的是 {formula}，这就不是错误。</translation>
    </message>
    <message>
      <source>The data has missing values. gdviz leaves those rows out, and your program must too.</source>
      <translation>数据中有缺失值。gdviz 会略去这些行，你的程序也必须略去。</translation>
    </message>
    <message>
      <source>y too</source>
      <translation>y 也缩放</translation>
    </message>
    <message>
      <source>the scaling</source>
      <translation>缩放</translation>
    </message>
    <message>
      <source>the start</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>Keep α below {limit}.</source>
      <translation>请让 α 小于 {limit}。</translation>
    </message>
    <message>
      <source>Every line is the same. If you expected a path, store a copy at each step.</source>
      <translation>每一行都相同。如果你期望看到一条路径，请在每一步保存副本。</translation>
    </message>
    <message>
      <source>Your numbers are for scaled data. In original units, {theta}.</source>
      <translation>你的数值针对的是缩放后的数据。换成原始单位，{theta}。</translation>
    </message>
    <message>
      <source>If your J has no ½, your α is {alpha}.</source>
      <translation>如果你的 J 没有 ½，那么你的 α 是 {alpha}。</translation>
    </message>
    <message>
      <source>With z-scores and α = {alpha}, it would at step {step}.</source>
      <translation>若用 Z-score 且 α = {alpha}，第 {step} 步即可收敛。</translation>
    </message>
    <message>
      <source>not a number</source>
      <translation>非数</translation>
    </message>
    <message>
      <source>Other lines passed over: {lines}.</source>
      <translation>另有 {lines} 行被跳过。</translation>
    </message>
    <message>
      <source>It is no slip if your line is meant to go through the origin.</source>
      <translation>如果你的直线本就该过原点，这就不是错误。</translation>
    </message>
    <message>
      <source>Then print the first few steps, with their numbers and every parameter.</source>
      <translation>然后打印最初几步，带上步数和每个参数。</translation>
    </message>
    <message>
      <source>The result after the loop was not checked: paste it alone, with its step.</source>
      <translation>循环之后的结果未经检查：请单独粘贴那一行，并写明步数。</translation>
    </message>
    <message>
      <source>σ by m − 1</source>
      <translation>σ 除以 m − 1</translation>
    </message>
    <message>
      <source>σ by m</source>
      <translation>σ 除以 m</translation>
    </message>
    <message>
      <source>What you number {theirs} is step {ours} here.</source>
      <translation>你编号为 {theirs} 的，在这里是第 {ours} 步。</translation>
    </message>
    <message>
      <source>It is no slip if you meant stochastic descent.</source>
      <translation>如果你本意就是随机梯度下降，这就不是错误。</translation>
    </message>
    <message>
      <source>Or scale the features.</source>
      <translation>或者对特征进行缩放。</translation>
    </message>
    <message>
      <source>Σ log loss</source>
      <translation>Σ 对数损失</translation>
    </message>
    <message>
      <source>gdviz does not know {name}.</source>
      <translation>gdviz 不认识 {name}。</translation>
    </message>
    <message>
      <source>A formula can have {count} characters at most.</source>
      <translation>一个公式最多 {count} 个字符。</translation>
    </message>
    <message>
      <source>A brace, a \left or a \begin has no partner.</source>
      <translation>有花括号、\left 或 \begin 没有配对。</translation>
    </message>
    <message>
      <source>Braces can be nested {count} deep at most.</source>
      <translation>花括号最多嵌套 {count} 层。</translation>
    </message>
    <message>
      <source>The colours are {names}.</source>
      <translation>可用的颜色：{names}。</translation>
    </message>
    <message>
      <source>too large</source>
      <translation>过大</translation>
    </message>
    <message>
      <source>undefined</source>
      <translation>无定义</translation>
    </message>
    <message>
      <source>A script holds 1 to 300,000 values. Export larger data as CSV.</source>
      <translation>脚本可容纳 1 到 300,000 个值。更大的数据请导出为 CSV。</translation>
    </message>
    <message>
      <source>half the mean</source>
      <translation>平均值的一半</translation>
    </message>
    <message>
      <source>the mean</source>
      <translation>平均值</translation>
    </message>
    <message>
      <source>twice the mean</source>
      <translation>平均值的两倍</translation>
    </message>
    <message>
      <source>half the sum</source>
      <translation>总和的一半</translation>
    </message>
    <message>
      <source>the sum</source>
      <translation>总和</translation>
    </message>
    <message>
      <source>twice the sum</source>
      <translation>总和的两倍</translation>
    </message>
    <message>
      <source>The step</source>
      <translation>当前步数</translation>
    </message>
    <message>
      <source>The cost J</source>
      <translation>代价 J</translation>
    </message>
    <message>
      <source>The parameters</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>The intercept</source>
      <translation>截距</translation>
    </message>
    <message>
      <source>The first weight</source>
      <translation>第一个权重</translation>
    </message>
    <message>
      <source>The line, in original units</source>
      <translation>直线（原始单位）</translation>
    </message>
    <message>
      <source>The gradient</source>
      <translation>梯度</translation>
    </message>
    <message>
      <source>The slope of J along the first weight</source>
      <translation>J 沿第一个权重的斜率</translation>
    </message>
    <message>
      <source>The next move</source>
      <translation>下一步的更新</translation>
    </message>
    <message>
      <source>The length of that move</source>
      <translation>更新量的大小</translation>
    </message>
    <message>
      <source>Where it lands</source>
      <translation>下一步的落点</translation>
    </message>
    <message>
      <source>Where the first weight lands</source>
      <translation>第一个权重的落点</translation>
    </message>
    <message>
      <source>α after its decay</source>
      <translation>衰减后的 α</translation>
    </message>
    <message>
      <source>The rows used so far</source>
      <translation>已用过的行数</translation>
    </message>
    <message>
      <source>The learning rate α</source>
      <translation>学习率 α</translation>
    </message>
    <message>
      <source>The limit of α</source>
      <translation>α 的临界值</translation>
    </message>
    <message>
      <source>The steps needed to converge</source>
      <translation>收敛所需的步数</translation>
    </message>
    <message>
      <source>The verdict</source>
      <translation>结论</translation>
    </message>
    <message>
      <source>The best parameters</source>
      <translation>最优参数</translation>
    </message>
    <message>
      <source>The lowest J</source>
      <translation>最小的 J</translation>
    </message>
    <message>
      <source>The rows in a batch</source>
      <translation>每批的行数</translation>
    </message>
    <message>
      <source>The condition number</source>
      <translation>条件数</translation>
    </message>
    <message>
      <source>The momentum β</source>
      <translation>动量系数 β</translation>
    </message>
    <message>
      <source>An example's x</source>
      <translation>某个样本的 x</translation>
    </message>
    <message>
      <source>An example's y</source>
      <translation>某个样本的 y</translation>
    </message>
    <message>
      <source>The prediction for an example</source>
      <translation>对某个样本的预测</translation>
    </message>
    <message>
      <source>That prediction minus y</source>
      <translation>该预测减去 y</translation>
    </message>
    <message>
      <source>That error, without its sign</source>
      <translation>该误差的绝对值</translation>
    </message>
    <message>
      <source>The number of examples</source>
      <translation>样本数</translation>
    </message>
    <message>
      <source>The number of features</source>
      <translation>特征数</translation>
    </message>
    <message>
      <source>The first x</source>
      <translation>第一个 x</translation>
    </message>
    <message>
      <source>The first y</source>
      <translation>第一个 y</translation>
    </message>
    <message>
      <source>The range of the first feature</source>
      <translation>第一个特征的跨度</translation>
    </message>
    <message>
      <source>The range of the last feature</source>
      <translation>最后一个特征的跨度</translation>
    </message>
    <message>
      <source>The x to predict for</source>
      <translation>要预测的 x</translation>
    </message>
    <message>
      <source>The prediction for it</source>
      <translation>对它的预测</translation>
    </message>
    <message>
      <source>The degree</source>
      <translation>次数</translation>
    </message>
    <message>
      <source>The penalty λ</source>
      <translation>惩罚系数 λ</translation>
    </message>
    <message>
      <source>J of the held-out rows</source>
      <translation>验证集上的 J</translation>
    </message>
    <message>
      <source>The share classified rightly</source>
      <translation>分类正确的比例</translation>
    </message>
    <message>
      <source>The second weight</source>
      <translation>第二个权重</translation>
    </message>
    <message>
      <source>Any weight</source>
      <translation>任一权重</translation>
    </message>
    <message>
      <source>The weighted sum</source>
      <translation>加权和</translation>
    </message>
    <message>
      <source>The hypothesis</source>
      <translation>假设函数</translation>
    </message>
    <message>
      <source>J, in one line</source>
      <translation>J 的单行写法</translation>
    </message>
    <message>
      <source>How J sums the squares</source>
      <translation>J 如何汇总平方</translation>
    </message>
    <message>
      <source>How the gradient sums</source>
      <translation>梯度如何汇总</translation>
    </message>
    <message>
      <source>The factor before J's sum</source>
      <translation>J 求和号前的系数</translation>
    </message>
    <message>
      <source>The factor before the gradient's sum</source>
      <translation>梯度求和号前的系数</translation>
    </message>
    <message>
      <source>What if?</source>
      <translation>试一试</translation>
    </message>
    <message>
      <source>Here α is {alpha}. {verdict}.</source>
      <translation>这里 α 是 {alpha}。{verdict}。</translation>
    </message>
    <message>
      <source>Predict, then reveal</source>
      <translation>先预测，再揭晓</translation>
    </message>
    <message>
      <source>The gradient here is {gradient} and α is {alpha_now}. Click where the next step will land.</source>
      <translation>此处的梯度是 {gradient}，α 是 {alpha_now}。请点击你认为下一步会落到的位置。</translation>
    </message>
    <message>
      <source>The move is {move}, so {θ} lands on {next_theta}. A step follows the slope underfoot, wherever the minimum may be.</source>
      <translation>移动量是 {move}，所以 {θ} 落在 {next_theta}。每一步只看脚下的坡度，并不知道最小值在哪里。</translation>
    </message>
    <message>
      <source>Your lesson</source>
      <translation>你的课</translation>
    </message>
    <message>
      <source>iteration</source>
      <translation>迭代</translation>
    </message>
    <message>
      <source>{name}, original units</source>
      <translation>{name}（原始单位）</translation>
    </message>
    <message>
      <source>Put “{letter}” outside the formula, whose font lacks it.</source>
      <translation>请把“{letter}”放在公式外面，公式字体里没有这个字。</translation>
    </message>
    <message>
      <source>The formula is too large to show.</source>
      <translation>公式太大，无法显示。</translation>
    </message>
    <message>
      <source>Something is missing or out of place, such as a part of a \frac.</source>
      <translation>有内容缺失或位置不对，例如 \frac 少了一部分。</translation>
    </message>
    <message>
      <source>This start has no error along the unstable directions.</source>
      <translation>这个起点在不稳定的方向上没有误差。</translation>
    </message>
    <message>
      <source>Unscaled, α = {alpha} has not converged by step {step}.</source>
      <translation>不缩放时，α = {alpha} 到第 {step} 步仍未收敛。</translation>
    </message>
    <message>
      <source>Converges at step {step}</source>
      <translation>将在第 {step} 步收敛</translation>
    </message>
    <message>
      <source>Computing step {step}…</source>
      <translation>正在计算第 {step} 步…</translation>
    </message>
    <message>
      <source>Leaves the function's domain after step {step}</source>
      <translation>第 {step} 步之后离开函数的定义域</translation>
    </message>
    <message>
      <source>diverges</source>
      <translation>发散</translation>
    </message>
    <message>
      <source>oscillates</source>
      <translation>振荡</translation>
    </message>
    <message>
      <source>noisy</source>
      <translation>徘徊</translation>
    </message>
    <message>
      <source>unsettled</source>
      <translation>未稳定</translation>
    </message>
    <message>
      <source>no minimum</source>
      <translation>没有最小值</translation>
    </message>
    <message>
      <source>1 step</source>
      <translation>1 步</translation>
    </message>
    <message>
      <source>{count} steps</source>
      <translation>{count} 步</translation>
    </message>
    <message>
      <source>α is at the limit of {limit}: almost any other start would oscillate.</source>
      <translation>α 恰好等于上限 {limit}：几乎任何其他起点都会振荡。</translation>
    </message>
    <message>
      <source>α is above the limit of {limit}: almost any other start would diverge.</source>
      <translation>α 超过上限 {limit}：几乎任何其他起点都会发散。</translation>
    </message>
    <message>
      <source>Unscaled, α = {alpha} converges at step {step}.</source>
      <translation>不缩放时，α = {alpha} 在第 {step} 步收敛。</translation>
    </message>
    <message>
      <source>Unscaled, α = {alpha} diverges.</source>
      <translation>不缩放时，α = {alpha} 会发散。</translation>
    </message>
    <message>
      <source>Unscaled, α = {alpha} oscillates.</source>
      <translation>不缩放时，α = {alpha} 会振荡。</translation>
    </message>
    <message>
      <source>Unscaled too, there is no minimum.</source>
      <translation>不缩放时同样没有最小值。</translation>
    </message>
    <message>
      <source>Unscaled, α = {alpha} hovers near the minimum.</source>
      <translation>不缩放时，α = {alpha} 会在最小值附近徘徊。</translation>
    </message>
    <message>
      <source>Reaches a global minimum at step {step}</source>
      <translation>第 {step} 步到达全局最优</translation>
    </message>
    <message>
      <source>On the minimum from step {step} to {last}</source>
      <translation>第 {step} 步到第 {last} 步停在最小值上</translation>
    </message>
    <message>
      <source>Converges at step {step}, but only from a lucky start</source>
      <translation>第 {step} 步收敛，但只因起点凑巧</translation>
    </message>
    <message>
      <source>Converged at step {step}</source>
      <translation>已在第 {step} 步收敛</translation>
    </message>
    <message>
      <source>Zigzags, then converges at step {step}</source>
      <translation>先振荡，在第 {step} 步收敛</translation>
    </message>
    <message>
      <source>At step {step} J is {cost}, where it began</source>
      <translation>第 {step} 步时 J 为 {cost}，与起点相同</translation>
    </message>
    <message>
      <source>No minimum: separable classes, ties aside</source>
      <translation>没有最小值：除边界上的点外两类可分</translation>
    </message>
    <message>
      <source>J falls, but its minimum is too ill-conditioned to find</source>
      <translation>J 在下降，但问题过于病态，求不出最小值</translation>
    </message>
    <message>
      <source>Diverges: J keeps falling</source>
      <translation>发散：J 不断下降</translation>
    </message>
    <message>
      <source>Diverges: α is above {limit}</source>
      <translation>发散：α 大于 {limit}</translation>
    </message>
    <message>
      <source>Diverges: J overflows after step {step}</source>
      <translation>发散：第 {step} 步之后 J 溢出</translation>
    </message>
    <message>
      <source>Diverges: J keeps growing</source>
      <translation>发散：J 不断增大</translation>
    </message>
    <message>
      <source>Oscillates forever: α is at the limit</source>
      <translation>持续振荡：α 恰为临界值</translation>
    </message>
    <message>
      <source>Oscillates: it ends up hopping between two points</source>
      <translation>振荡：最终在两点之间来回跳动</translation>
    </message>
    <message>
      <source>Noisy: ends up hovering near the minimum</source>
      <translation>有噪声：最终在最小值附近徘徊</translation>
    </message>
    <message>
      <source>Converges, but not by step {step}</source>
      <translation>会收敛，但到第 {step} 步还没有</translation>
    </message>
    <message>
      <source>Making progress, but not there by step {step}</source>
      <translation>仍在前进，但到第 {step} 步还未到达</translation>
    </message>
    <message>
      <source>Reaches a local minimum at step {step}</source>
      <translation>第 {step} 步到达局部最优</translation>
    </message>
    <message>
      <source>Reaches a minimum at step {step}</source>
      <translation>在第 {step} 步到达一个极小值</translation>
    </message>
    <message>
      <source>Stalls: flat, but no minimum</source>
      <translation>停滞：此处平坦，但不是最小值</translation>
    </message>
    <message>
      <source>Stops where the slope is 0</source>
      <translation>停在斜率为 0 处</translation>
    </message>
    <message>
      <source>At step {step} J is {cost}, above where it began</source>
      <translation>第 {step} 步时 J 为 {cost}，高于起点</translation>
    </message>
    <message>
      <source>At step {step} J is {cost}, and has not settled</source>
      <translation>第 {step} 步时 J 为 {cost}，尚未稳定</translation>
    </message>
    <message>
      <source>absolute</source>
      <translation>绝对误差</translation>
    </message>
    <message>
      <source>logistic</source>
      <translation>逻辑回归</translation>
    </message>
    <message>
      <source>None</source>
      <translation>不缩放</translation>
    </message>
    <message>
      <source>Min-max</source>
      <translation>最小-最大</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>均值归一化</translation>
    </message>
    <message>
      <source>Z-score</source>
      <translation>Z-score</translation>
    </message>
    <message>
      <source>plain</source>
      <translation>普通梯度下降</translation>
    </message>
    <message>
      <source>Cost J({thetas})</source>
      <translation>代价函数 J({thetas})</translation>
    </message>
    <message>
      <source>{name} is constant, so its weight and {intercept} share the intercept.</source>
      <translation>{name} 是常数，所以它的权重与 {intercept} 共同构成截距。</translation>
    </message>
    <message>
      <source>your run</source>
      <translation>你的运行</translation>
    </message>
    <message>
      <source>batch</source>
      <translation>批量</translation>
    </message>
    <message>
      <source>simultaneous</source>
      <translation>同时更新</translation>
    </message>
    <message>
      <source>Drawn from {shown} of {m} rows</source>
      <translation>按 {m} 行中的 {shown} 行绘制</translation>
    </message>
    <message>
      <source>linear</source>
      <translation>线性</translation>
    </message>
    <message>
      <source>Other parameters held at their best</source>
      <translation>其他参数固定在最优值</translation>
    </message>
    <message>
      <source>Other parameters held at the start</source>
      <translation>其余参数固定在起点</translation>
    </message>
    <message>
      <source>{name} is always 0, so it says nothing about y.</source>
      <translation>{name} 始终为 0，对 y 不提供任何信息。</translation>
    </message>
    <message>
      <source>{name} is constant, so its weight does the work of {intercept}.</source>
      <translation>{name} 是常数，所以它的权重起到了 {intercept} 的作用。</translation>
    </message>
    <message>
      <source>{name} is constant, so it scales to 0.</source>
      <translation>{name} 是常数，缩放后为 0。</translation>
    </message>
    <message>
      <source>sequential</source>
      <translation>逐个更新</translation>
    </message>
    <message>
      <source>decay {decay}</source>
      <translation>衰减 {decay}</translation>
    </message>
    <message>
      <source>seed {seed}</source>
      <translation>种子 {seed}</translation>
    </message>
    <message>
      <source>in order</source>
      <translation>按顺序</translation>
    </message>
    <message>
      <source>Not linear regression</source>
      <translation>这不是线性回归</translation>
    </message>
    <message>
      <source>hills</source>
      <translation>山丘</translation>
    </message>
    <message>
      <source>a function</source>
      <translation>函数</translation>
    </message>
    <message>
      <source>degree {degree}</source>
      <translation>{degree} 次</translation>
    </message>
    <message>
      <source>{share} held out</source>
      <translation>留出 {share}</translation>
    </message>
    <message>
      <source>{name} held at {value}</source>
      <translation>{name} 固定为 {value}</translation>
    </message>
    <message>
      <source>Rows left out for a missing value: {rows}.</source>
      <translation>因缺失值略去了 {rows} 行。</translation>
    </message>
    <message>
      <source>At this degree the terms are too alike for 16 digits, so no minimum is shown. Lower the degree, centre x or add a penalty.</source>
      <translation>在这个次数下，各项过于相似，16 位数字无法区分，因此不显示最小值。请降低次数、把 x 居中或加上惩罚项。</translation>
    </message>
    <message>
      <source>{name} is all ones, so it is x₀, and {intercept} is its weight.</source>
      <translation>{name} 全为 1，所以它就是 x₀，{intercept} 是它的权重。</translation>
    </message>
    <message>
      <source>One point: every line through it fits exactly.</source>
      <translation>只有一个点：过这个点的任何直线都完全拟合。</translation>
    </message>
    <message>
      <source>Many parameters fit equally well: the minimum is a line or plane. ★ is where descent ends.</source>
      <translation>许多组参数拟合得同样好：最小值是一条直线或一个平面。★ 是下降的终点。</translation>
    </message>
    <message>
      <source>stochastic</source>
      <translation>随机</translation>
    </message>
    <message>
      <source>batch of {size}</source>
      <translation>小批量 {size}</translation>
    </message>
    <message>
      <source>{name} counts days from {date}.</source>
      <translation>{name} 是从 {date} 起算的天数。</translation>
    </message>
    <message>
      <source>In {name}, “{zero}” is 0 and “{one}” is 1.</source>
      <translation>在 {name} 中，“{zero}”为 0，“{one}”为 1。</translation>
    </message>
    <message>
      <source>A boundary can leave no point on the wrong side, so the weights grow for ever. A penalty gives it a minimum.</source>
      <translation>存在一条边界使任何点都不在错误一侧，所以权重会无限增大。加上惩罚项后才有最小值。</translation>
    </message>
    <message>
      <source>The training rows are all of one class.</source>
      <translation>训练数据全部属于同一类。</translation>
    </message>
    <message>
      <source>Slow. Limit: α &lt; {limit}</source>
      <translation>缓慢。须 α &lt; {limit}</translation>
    </message>
    <message>
      <source>Steady. Limit: α &lt; {limit}</source>
      <translation>平稳。须 α &lt; {limit}</translation>
    </message>
    <message>
      <source>Overshoots. Limit: α &lt; {limit}</source>
      <translation>过冲。须 α &lt; {limit}</translation>
    </message>
    <message>
      <source>Stable. Limit: α &lt; {limit}</source>
      <translation>稳定。须 α &lt; {limit}</translation>
    </message>
    <message>
      <source>Diverges. Limit: α &lt; {limit}</source>
      <translation>发散。须 α &lt; {limit}</translation>
    </message>
    <message>
      <source>Cannot settle above {limit}</source>
      <translation>超过 {limit} 无法稳定</translation>
    </message>
    <message>
      <source>Always safe below {limit}</source>
      <translation>低于 {limit} 总是安全</translation>
    </message>
    <message>
      <source>No exact limit here</source>
      <translation>此处没有精确的临界值</translation>
    </message>
    <message>
      <source>At the limit of {limit}</source>
      <translation>恰好等于上限 {limit}</translation>
    </message>
    <message>
      <source>Learning rate α</source>
      <translation>学习率 α</translation>
    </message>
    <message>
      <source>Auto</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Choose a safe α automatically</source>
      <translation>自动选择安全的 α</translation>
    </message>
    <message>
      <source>Turn the scaling off</source>
      <translation>关闭缩放</translation>
    </message>
    <message>
      <source>Above the limit of {limit}</source>
      <translation>超过上限 {limit}</translation>
    </message>
    <message>
      <source>smaller</source>
      <translation>更小</translation>
    </message>
    <message>
      <source>larger</source>
      <translation>更大</translation>
    </message>
    <message>
      <source>slow</source>
      <translation>缓慢</translation>
    </message>
    <message>
      <source>steady</source>
      <translation>平稳</translation>
    </message>
    <message>
      <source>‹ Back</source>
      <translation>‹ 上一步</translation>
    </message>
    <message>
      <source>Next ›</source>
      <translation>下一步 ›</translation>
    </message>
    <message>
      <source>changed; R restores the page</source>
      <translation>已改动，按 R 恢复本页</translation>
    </message>
    <message>
      <source>Check it that way</source>
      <translation>按这种方式检查</translation>
    </message>
    <message>
      <source>Edit…</source>
      <translation>编辑…</translation>
    </message>
    <message>
      <source>How your course writes J, the parameters and the scaling</source>
      <translation>你的课程如何书写 J、参数和缩放</translation>
    </message>
    <message>
      <source>Adjust…</source>
      <translation>调整…</translation>
    </message>
    <message>
      <source>My course</source>
      <translation>我的课程</translation>
    </message>
    <message>
      <source>Data set</source>
      <translation>数据集</translation>
    </message>
    <message>
      <source>Feature column x</source>
      <translation>特征列 x</translation>
    </message>
    <message>
      <source>Target column y</source>
      <translation>目标列 y</translation>
    </message>
    <message>
      <source>Predict for these values of x, separated by commas</source>
      <translation>用于预测的 x 值，以逗号分隔</translation>
    </message>
    <message>
      <source>y has two values: classify it</source>
      <translation>y 只有两种取值：改为分类</translation>
    </message>
    <message>
      <source>Hills: {name}</source>
      <translation>山地：{name}</translation>
    </message>
    <message>
      <source>{n} features</source>
      <translation>{n} 个特征</translation>
    </message>
    <message>
      <source>Several…</source>
      <translation>多个…</translation>
    </message>
    <message>
      <source>Predict</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>数据</translation>
    </message>
    <message>
      <source>Batch: all rows</source>
      <translation>批量：全部样本</translation>
    </message>
    <message>
      <source>Mini-batch</source>
      <translation>小批量</translation>
    </message>
    <message>
      <source>Stochastic: one row</source>
      <translation>随机：一个样本</translation>
    </message>
    <message>
      <source>Update rule</source>
      <translation>更新规则</translation>
    </message>
    <message>
      <source>Rows for each step</source>
      <translation>每步使用的样本</translation>
    </message>
    <message>
      <source>How many iterations to run for</source>
      <translation>运行多少次迭代</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>Sequential update</source>
      <translation>逐个更新</translation>
    </message>
    <message>
      <source>automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Run for</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>epochs</source>
      <translation>轮</translation>
    </message>
    <message>
      <source>steps</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>Loss</source>
      <translation>损失</translation>
    </message>
    <message>
      <source>Rows that take no part in training</source>
      <translation>不参与训练的行</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Degree of the polynomial</source>
      <translation>多项式的次数</translation>
    </message>
    <message>
      <source>The L2 penalty λ</source>
      <translation>L2 惩罚系数 λ</translation>
    </message>
    <message>
      <source>no rows</source>
      <translation>不留出</translation>
    </message>
    <message>
      <source>Hold out</source>
      <translation>留出</translation>
    </message>
    <message>
      <source>Degree</source>
      <translation>次数</translation>
    </message>
    <message>
      <source>Compare ▾</source>
      <translation>对比 ▾</translation>
    </message>
    <message>
      <source>Ready-made comparisons</source>
      <translation>现成的对比</translation>
    </message>
    <message>
      <source>Pin</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>Unpin this run</source>
      <translation>移除这次运行</translation>
    </message>
    <message>
      <source>σ divides by m − 1, as in Octave and pandas, and not by m</source>
      <translation>σ 的分母用 m − 1（与 Octave、pandas 一致），而不是 m</translation>
    </message>
    <message>
      <source>Feature scaling</source>
      <translation>特征缩放</translation>
    </message>
    <message>
      <source>or drag the ring</source>
      <translation>或拖动圆环</translation>
    </message>
    <message>
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <source>Show a field for every parameter</source>
      <translation>为每个参数显示一个输入框</translation>
    </message>
    <message>
      <source>Start of {name}</source>
      <translation>{name} 的起点</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>Use a safe α</source>
      <translation>改用安全的 α</translation>
    </message>
    <message>
      <source>Present  F5</source>
      <translation>演示  F5</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>迭代</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>时间轴</translation>
    </message>
    <message>
      <source>Go to a step (an iteration)</source>
      <translation>跳到某一步（某次迭代）</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>This run ends at step {last}.</source>
      <translation>这次运行到第 {last} 步为止。</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>播放</translation>
    </message>
    <message>
      <source>Your program's data: {name}, with {y} from {x} (m = {m}).</source>
      <translation>你的程序所用的数据：{name}，由 {x} 预测 {y}（m = {m}）。</translation>
    </message>
    <message>
      <source>Check my run</source>
      <translation>检查我的运行</translation>
    </message>
    <message>
      <source>What your program printed</source>
      <translation>你的程序打印的内容</translation>
    </message>
    <message>
      <source>Paste what your program printed: J, the parameters or both, step by step.</source>
      <translation>粘贴你的程序逐步打印的内容：J、参数或两者。</translation>
    </message>
    <message>
      <source>Work it out</source>
      <translation>自动推算</translation>
    </message>
    <message>
      <source>Other data…</source>
      <translation>其他数据…</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>检查</translation>
    </message>
    <message>
      <source>What number {place} of each line is</source>
      <translation>每行第 {place} 个数是什么</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>打开文件…</translation>
    </message>
    <message>
      <source>Try an example</source>
      <translation>试试示例</translation>
    </message>
    <message>
      <source>Your α</source>
      <translation>你的 α</translation>
    </message>
    <message>
      <source>Your scaling</source>
      <translation>你的缩放</translation>
    </message>
    <message>
      <source>No, it is data</source>
      <translation>不，这是数据</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>Names and units</source>
      <translation>名称与单位</translation>
    </message>
    <message>
      <source>First value</source>
      <translation>第一个值</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>单位</translation>
    </message>
    <message>
      <source>Name of column {number}</source>
      <translation>第 {number} 列的名称</translation>
    </message>
    <message>
      <source>Unit of column {number}</source>
      <translation>第 {number} 列的单位</translation>
    </message>
    <message>
      <source>As suits each data set</source>
      <translation>视数据集而定</translation>
    </message>
    <message>
      <source>Min-max: (x − min) / (max − min)</source>
      <translation>最小-最大归一化：(x − min) / (max − min)</translation>
    </message>
    <message>
      <source>Mean normalisation: (x − μ) / (max − min)</source>
      <translation>均值归一化：(x − μ) / (max − min)</translation>
    </message>
    <message>
      <source>Z-score: (x − μ) / σ</source>
      <translation>Z-score：(x − μ) / σ</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>代价函数</translation>
    </message>
    <message>
      <source>Notation</source>
      <translation>记号</translation>
    </message>
    <message>
      <source>Momentum's β</source>
      <translation>动量的 β</translation>
    </message>
    <message>
      <source>σ divides by m − 1</source>
      <translation>σ 以 m − 1 为分母</translation>
    </message>
    <message>
      <source>y is scaled too</source>
      <translation>y 也缩放</translation>
    </message>
    <message>
      <source>Count in epochs: passes over the data</source>
      <translation>按轮（epoch）计数：遍历数据的次数</translation>
    </message>
    <message>
      <source>Type in the last row to add a point.</source>
      <translation>在最后一行输入即可添加点。</translation>
    </message>
    <message>
      <source>Delete rows</source>
      <translation>删除行</translation>
    </message>
    <message>
      <source>Names and units…</source>
      <translation>名称与单位…</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>All panels</source>
      <translation>全部面板</translation>
    </message>
    <message>
      <source>Panels</source>
      <translation>面板</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>Width in pixels</source>
      <translation>宽度（像素）</translation>
    </message>
    <message>
      <source>Height in pixels</source>
      <translation>高度（像素）</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>特征</translation>
    </message>
    <message>
      <source>All</source>
      <translation>全选</translation>
    </message>
    <message>
      <source>Choose at least one feature.</source>
      <translation>请至少选择一个特征。</translation>
    </message>
    <message>
      <source>Use x, or x and y, with + − * / ^, brackets, pi, e, sqrt, exp, log, sin, cos, tanh, abs, max and min.</source>
      <translation>使用 x，或 x 和 y，以及 + − * / ^、括号、pi、e、sqrt、exp、log、sin、cos、tanh、abs、max 和 min。</translation>
    </message>
    <message>
      <source>Any function</source>
      <translation>任意函数</translation>
    </message>
    <message>
      <source>Classics</source>
      <translation>经典函数</translation>
    </message>
    <message>
      <source>Gradient descent on linear regression, exact at any step.</source>
      <translation>线性回归的梯度下降，每一步都精确。</translation>
    </message>
    <message>
      <source>House prices: Dean De Cock, “Ames, Iowa”, Journal of Statistics Education 19(3), 2011.</source>
      <translation>房价数据来源：Dean De Cock, “Ames, Iowa”, Journal of Statistics Education 19(3), 2011。</translation>
    </message>
    <message>
      <source>Drag on the contour</source>
      <translation>在等高线图上拖动</translation>
    </message>
    <message>
      <source>Drag the line or a point</source>
      <translation>拖动直线或点</translation>
    </message>
    <message>
      <source>Wheel; Shift+drag</source>
      <translation>滚轮；Shift+拖动</translation>
    </message>
    <message>
      <source>Wheel over an axis</source>
      <translation>在坐标轴上滚动滚轮</translation>
    </message>
    <message>
      <source>Right-click a panel</source>
      <translation>右键单击面板</translation>
    </message>
    <message>
      <source>Double-click a title</source>
      <translation>双击标题</translation>
    </message>
    <message>
      <source>Set the start</source>
      <translation>设置起点</translation>
    </message>
    <message>
      <source>Move it</source>
      <translation>移动它</translation>
    </message>
    <message>
      <source>Zoom; pan</source>
      <translation>缩放；平移</translation>
    </message>
    <message>
      <source>Zoom along that axis</source>
      <translation>只沿该轴缩放</translation>
    </message>
    <message>
      <source>Options of this panel</source>
      <translation>本面板的选项</translation>
    </message>
    <message>
      <source>Maximise</source>
      <translation>最大化</translation>
    </message>
    <message>
      <source>Penguins: Gorman, Williams and Fraser, PLoS ONE 9(3), 2014, and Palmer Station Antarctica LTER.</source>
      <translation>企鹅数据：Gorman、Williams 和 Fraser，PLoS ONE 9(3)，2014；Palmer Station Antarctica LTER。</translation>
    </message>
    <message>
      <source>Keys and mouse</source>
      <translation>键盘与鼠标</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Header</source>
      <translation>表头</translation>
    </message>
    <message>
      <source>Examples</source>
      <translation>样本</translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <translation>小数点</translation>
    </message>
    <message>
      <source>Dates</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>Delimiter</source>
      <translation>分隔符</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>First row</source>
      <translation>第一行</translation>
    </message>
    <message>
      <source>No header</source>
      <translation>没有表头</translation>
    </message>
    <message>
      <source>In rows</source>
      <translation>每行一个</translation>
    </message>
    <message>
      <source>In columns (transpose)</source>
      <translation>每列一个（转置）</translation>
    </message>
    <message>
      <source>Point: 1,234.5</source>
      <translation>句点：1,234.5</translation>
    </message>
    <message>
      <source>Comma: 1.234,5</source>
      <translation>逗号：1.234,5</translation>
    </message>
    <message>
      <source>Day first: 31/12</source>
      <translation>日在前：31/12</translation>
    </message>
    <message>
      <source>Month first: 12/31</source>
      <translation>月在前：12/31</translation>
    </message>
    <message>
      <source>Comma</source>
      <translation>逗号</translation>
    </message>
    <message>
      <source>Semicolon</source>
      <translation>分号</translation>
    </message>
    <message>
      <source>Tab</source>
      <translation>制表符</translation>
    </message>
    <message>
      <source>Spaces</source>
      <translation>空格</translation>
    </message>
    <message>
      <source>Import {name}</source>
      <translation>导入 {name}</translation>
    </message>
    <message>
      <source>Detected</source>
      <translation>自动识别</translation>
    </message>
    <message>
      <source>From row {row}</source>
      <translation>从第 {row} 行起</translation>
    </message>
    <message>
      <source>Rows to skip</source>
      <translation>跳过的行数</translation>
    </message>
    <message>
      <source>Target y</source>
      <translation>目标 y</translation>
    </message>
    <message>
      <source>Opening…</source>
      <translation>正在打开…</translation>
    </message>
    <message>
      <source>Reading was cancelled.</source>
      <translation>读取已取消。</translation>
    </message>
    <message>
      <source>Rows: {rows}.</source>
      <translation>共 {rows} 行。</translation>
    </message>
    <message>
      <source>Axis limits</source>
      <translation>坐标轴范围</translation>
    </message>
    <message>
      <source>{axis} from</source>
      <translation>{axis} 从</translation>
    </message>
    <message>
      <source>{axis} to</source>
      <translation>{axis} 到</translation>
    </message>
    <message>
      <source>Each axis must run from a lower number to a higher one.</source>
      <translation>每条坐标轴都必须从较小的数到较大的数。</translation>
    </message>
    <message>
      <source>Every digit</source>
      <translation>完整数值</translation>
    </message>
    <message>
      <source>This step</source>
      <translation>当前步</translation>
    </message>
    <message>
      <source>Every step</source>
      <translation>每一步</translation>
    </message>
    <message>
      <source>Row k is after k updates. Double-click a row to go there.</source>
      <translation>第 k 行是 k 次更新之后的结果。双击某一行可跳到该步。</translation>
    </message>
    <message>
      <source>Copy the table</source>
      <translation>复制表格</translation>
    </message>
    <message>
      <source>original units {theta}</source>
      <translation>原始单位 {theta}</translation>
    </message>
    <message>
      <source>Exporting…</source>
      <translation>正在导出…</translation>
    </message>
    <message>
      <source>Rows copied: {rows}.</source>
      <translation>已复制 {rows} 行。</translation>
    </message>
    <message>
      <source>{name} already exists. Replace it?</source>
      <translation>{name} 已存在。要替换吗？</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Finding the minimum…</source>
      <translation>正在求最小值…</translation>
    </message>
    <message>
      <source>Cancelled. Nothing was changed.</source>
      <translation>已取消，未作任何更改。</translation>
    </message>
    <message>
      <source>An animation can be as large as 3840×2160 at most.</source>
      <translation>动画最大为 3840×2160。</translation>
    </message>
    <message>
      <source>MP4 needs the optional extra. In gdviz's folder, run: pip install ".[mp4]"</source>
      <translation>导出 MP4 需要可选组件。请在 gdviz 的文件夹中运行：pip install ".[mp4]"</translation>
    </message>
    <message>
      <source>Copy this panel</source>
      <translation>复制本面板</translation>
    </message>
    <message>
      <source>Export this panel…</source>
      <translation>导出本面板…</translation>
    </message>
    <message>
      <source>Copied the figure</source>
      <translation>已复制图形</translation>
    </message>
    <message>
      <source>Copied a NumPy script</source>
      <translation>已复制 NumPy 脚本</translation>
    </message>
    <message>
      <source>Saved {name}</source>
      <translation>已保存 {name}</translation>
    </message>
    <message>
      <source>A picture can have 150 million pixels at most.</source>
      <translation>图片最多 1.5 亿像素。</translation>
    </message>
    <message>
      <source>Cannot export {name}: its name must end in one of {known}</source>
      <translation>无法导出 {name}：文件名必须以 {known} 之一结尾</translation>
    </message>
    <message>
      <source>Reset view</source>
      <translation>重置视图</translation>
    </message>
    <message>
      <source>Show all panels</source>
      <translation>显示全部面板</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>隐藏</translation>
    </message>
    <message>
      <source>Axis limits…</source>
      <translation>坐标轴范围…</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>运行(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Lessons</source>
      <translation>课程(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>Play or pause</source>
      <translation>播放或暂停</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Import with preview…</source>
      <translation>预览并导入…</translation>
    </message>
    <message>
      <source>Open recent</source>
      <translation>最近打开</translation>
    </message>
    <message>
      <source>Start from an empty plot</source>
      <translation>从空白图开始</translation>
    </message>
    <message>
      <source>Generate a noisy line…</source>
      <translation>生成带噪声的直线…</translation>
    </message>
    <message>
      <source>Generate a noisy curve…</source>
      <translation>生成带噪声的曲线…</translation>
    </message>
    <message>
      <source>Generate two classes…</source>
      <translation>生成两类数据…</translation>
    </message>
    <message>
      <source>Any function…</source>
      <translation>任意函数…</translation>
    </message>
    <message>
      <source>Edit the data as a table…</source>
      <translation>在表格中编辑数据…</translation>
    </message>
    <message>
      <source>Check my run…</source>
      <translation>检查我的运行…</translation>
    </message>
    <message>
      <source>End the check</source>
      <translation>结束检查</translation>
    </message>
    <message>
      <source>Save as…</source>
      <translation>另存为…</translation>
    </message>
    <message>
      <source>Figure (PNG, SVG, PDF)…</source>
      <translation>图形（PNG、SVG、PDF）…</translation>
    </message>
    <message>
      <source>Animation (GIF, MP4)…</source>
      <translation>动画（GIF、MP4）…</translation>
    </message>
    <message>
      <source>Lesson as a PDF handout…</source>
      <translation>本课的 PDF 讲义…</translation>
    </message>
    <message>
      <source>Steps as CSV…</source>
      <translation>各步结果（CSV）…</translation>
    </message>
    <message>
      <source>Data as CSV…</source>
      <translation>数据（CSV）…</translation>
    </message>
    <message>
      <source>Copy the figure</source>
      <translation>复制图形</translation>
    </message>
    <message>
      <source>Copy as NumPy</source>
      <translation>复制为 NumPy 脚本</translation>
    </message>
    <message>
      <source>Paste data, or a run to check</source>
      <translation>粘贴数据或要检查的运行</translation>
    </message>
    <message>
      <source>Paste with preview…</source>
      <translation>粘贴并预览…</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Start the lessons</source>
      <translation>开始上课</translation>
    </message>
    <message>
      <source>Next beat, or next step</source>
      <translation>下一个分步或下一步</translation>
    </message>
    <message>
      <source>Previous beat, or previous step</source>
      <translation>上一个分步或上一步</translation>
    </message>
    <message>
      <source>Overview of the pages</source>
      <translation>页面总览</translation>
    </message>
    <message>
      <source>Back to before the jump</source>
      <translation>回到跳转之前</translation>
    </message>
    <message>
      <source>Restore the page</source>
      <translation>恢复本页</translation>
    </message>
    <message>
      <source>Leave the lesson</source>
      <translation>退出本课</translation>
    </message>
    <message>
      <source>Add this scene to your lesson</source>
      <translation>把当前场景加入你的课</translation>
    </message>
    <message>
      <source>Write your own lesson</source>
      <translation>编写自己的课程</translation>
    </message>
    <message>
      <source>Show your lesson</source>
      <translation>放映你的课</translation>
    </message>
    <message>
      <source>Pen</source>
      <translation>画笔</translation>
    </message>
    <message>
      <source>Highlighter</source>
      <translation>荧光笔</translation>
    </message>
    <message>
      <source>Wipe the ink</source>
      <translation>擦除笔迹</translation>
    </message>
    <message>
      <source>Present</source>
      <translation>演示</translation>
    </message>
    <message>
      <source>Stop presenting</source>
      <translation>结束演示</translation>
    </message>
    <message>
      <source>Present on</source>
      <translation>演示所用的屏幕</translation>
    </message>
    <message>
      <source>Presenter's view on the other screen</source>
      <translation>在另一块屏幕上显示演讲者视图</translation>
    </message>
    <message>
      <source>What if? (α and the start)</source>
      <translation>试一试（α 和起点）</translation>
    </message>
    <message>
      <source>Blank the screen</source>
      <translation>黑屏</translation>
    </message>
    <message>
      <source>Highlight the pointer when presenting</source>
      <translation>演示时突出显示指针</translation>
    </message>
    <message>
      <source>Go to step</source>
      <translation>跳到某一步</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>放大</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>缩小</translation>
    </message>
    <message>
      <source>Zoom in, across only</source>
      <translation>仅横向放大</translation>
    </message>
    <message>
      <source>Zoom out, across only</source>
      <translation>仅横向缩小</translation>
    </message>
    <message>
      <source>Zoom in, up only</source>
      <translation>仅纵向放大</translation>
    </message>
    <message>
      <source>Zoom out, up only</source>
      <translation>仅纵向缩小</translation>
    </message>
    <message>
      <source>Run for N steps…</source>
      <translation>运行 N 步…</translation>
    </message>
    <message>
      <source>Every digit, and the table of steps…</source>
      <translation>完整数值与各步表格…</translation>
    </message>
    <message>
      <source>My course…</source>
      <translation>我的课程…</translation>
    </message>
    <message>
      <source>Pan left</source>
      <translation>向左平移</translation>
    </message>
    <message>
      <source>Pan right</source>
      <translation>向右平移</translation>
    </message>
    <message>
      <source>Pan up</source>
      <translation>向上平移</translation>
    </message>
    <message>
      <source>Pan down</source>
      <translation>向下平移</translation>
    </message>
    <message>
      <source>Reset the views</source>
      <translation>重置所有视图</translation>
    </message>
    <message>
      <source>Larger text</source>
      <translation>增大文字</translation>
    </message>
    <message>
      <source>Smaller text</source>
      <translation>减小文字</translation>
    </message>
    <message>
      <source>Dark theme</source>
      <translation>深色主题</translation>
    </message>
    <message>
      <source>About gdviz</source>
      <translation>关于 gdviz</translation>
    </message>
    <message>
      <source>Curve</source>
      <translation>曲线</translation>
    </message>
    <message>
      <source>Zoom</source>
      <translation>缩放</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Digits</source>
      <translation>数值</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Current line</source>
      <translation>当前直线</translation>
    </message>
    <message>
      <source>Residuals</source>
      <translation>残差</translation>
    </message>
    <message>
      <source>Residual squares</source>
      <translation>残差平方</translation>
    </message>
    <message>
      <source>Best fit</source>
      <translation>最佳拟合</translation>
    </message>
    <message>
      <source>Prediction marker</source>
      <translation>预测标记</translation>
    </message>
    <message>
      <source>Path of descent</source>
      <translation>下降路径</translation>
    </message>
    <message>
      <source>Colour each start by its minimum</source>
      <translation>按终点给各起点着色</translation>
    </message>
    <message>
      <source>The minimum ★</source>
      <translation>最小值 ★</translation>
    </message>
    <message>
      <source>The path to come, and the verdict</source>
      <translation>尚未走过的路径和结论</translation>
    </message>
    <message>
      <source>The numbers at the bottom</source>
      <translation>底部的数值</translation>
    </message>
    <message>
      <source>The gradient and its arrows</source>
      <translation>梯度及其箭头</translation>
    </message>
    <message>
      <source>The titles and equations above the plots</source>
      <translation>图上方的标题和公式</translation>
    </message>
    <message>
      <source>The names of the runs</source>
      <translation>各次运行的名称</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Add points by clicking</source>
      <translation>单击添加点</translation>
    </message>
    <message>
      <source>Add points of the other class</source>
      <translation>改为添加另一类的点</translation>
    </message>
    <message>
      <source>Delete this point</source>
      <translation>删除这个点</translation>
    </message>
    <message>
      <source>One step forward</source>
      <translation>前进一步</translation>
    </message>
    <message>
      <source>One step back</source>
      <translation>后退一步</translation>
    </message>
    <message>
      <source>Ten steps forward</source>
      <translation>前进十步</translation>
    </message>
    <message>
      <source>Ten steps back</source>
      <translation>后退十步</translation>
    </message>
    <message>
      <source>First step</source>
      <translation>回到起点</translation>
    </message>
    <message>
      <source>Last step</source>
      <translation>最后一步</translation>
    </message>
    <message>
      <source>Multiply α by 10</source>
      <translation>α 乘以 10</translation>
    </message>
    <message>
      <source>Divide α by 10</source>
      <translation>α 除以 10</translation>
    </message>
    <message>
      <source>Reveal the step in phases</source>
      <translation>分阶段揭示这一步</translation>
    </message>
    <message>
      <source>Hold the intercept at 0</source>
      <translation>将截距固定为 0</translation>
    </message>
    <message>
      <source>Pin to compare</source>
      <translation>保留以便对比</translation>
    </message>
    <message>
      <source>Compare learning rates</source>
      <translation>对比学习率</translation>
    </message>
    <message>
      <source>Compare scalings</source>
      <translation>对比缩放方式</translation>
    </message>
    <message>
      <source>Unpin all</source>
      <translation>移除全部保留的运行</translation>
    </message>
    <message>
      <source>Overlays</source>
      <translation>叠加层</translation>
    </message>
    <message>
      <source>Worksheet</source>
      <translation>演算表</translation>
    </message>
    <message>
      <source>View the surface from above</source>
      <translation>从正上方看曲面</translation>
    </message>
    <message>
      <source>Equal units on both axes</source>
      <translation>两轴单位相同</translation>
    </message>
    <message>
      <source>Logarithmic values</source>
      <translation>纵轴取对数</translation>
    </message>
    <message>
      <source>Logarithmic steps</source>
      <translation>横轴取对数</translation>
    </message>
    <message>
      <source>Against rows seen</source>
      <translation>以已用样本数为横轴</translation>
    </message>
    <message>
      <source>Parameters on the axes</source>
      <translation>坐标轴上的参数</translation>
    </message>
    <message>
      <source>Slice along</source>
      <translation>切面方向</translation>
    </message>
    <message>
      <source>Across</source>
      <translation>横轴</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>纵轴</translation>
    </message>
    <message>
      <source>Phases</source>
      <translation>分阶段</translation>
    </message>
    <message>
      <source>Top</source>
      <translation>俯视</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>对数</translation>
    </message>
    <message>
      <source>Your numbers</source>
      <translation>你的数值</translation>
    </message>
    <message>
      <source>Contour</source>
      <translation>等高线图</translation>
    </message>
    <message>
      <source>∇J: uphill</source>
      <translation>∇J：上坡方向</translation>
    </message>
    <message>
      <source>Trying every start…</source>
      <translation>正在尝试每个起点…</translation>
    </message>
    <message>
      <source>Axes stretched</source>
      <translation>坐标轴已拉伸</translation>
    </message>
    <message>
      <source>move</source>
      <translation>移动</translation>
    </message>
    <message>
      <source>global minimum</source>
      <translation>全局最小值</translation>
    </message>
    <message>
      <source>minimum</source>
      <translation>最小值</translation>
    </message>
    <message>
      <source>large λ</source>
      <translation>λ 很大</translation>
    </message>
    <message>
      <source>Cost by step</source>
      <translation>代价随迭代的变化</translation>
    </message>
    <message>
      <source>minimum {cost}</source>
      <translation>最小值 {cost}</translation>
    </message>
    <message>
      <source>lowest minimum found {cost}</source>
      <translation>找到的最低极小值 {cost}</translation>
    </message>
    <message>
      <source>The steps begin at 0.</source>
      <translation>步数从 0 开始。</translation>
    </message>
    <message>
      <source>A logarithmic axis must begin above 0. Turn Log off to begin at 0.</source>
      <translation>对数坐标轴必须从大于 0 的数开始。要从 0 开始，请关闭“对数”。</translation>
    </message>
    <message>
      <source>step {step}: {value}</source>
      <translation>第 {step} 步：{value}</translation>
    </message>
    <message>
      <source>with the penalty</source>
      <translation>含惩罚项</translation>
    </message>
    <message>
      <source>held out</source>
      <translation>验证集</translation>
    </message>
    <message>
      <source>training</source>
      <translation>训练集</translation>
    </message>
    <message>
      <source>Data and hypothesis</source>
      <translation>数据与假设函数</translation>
    </message>
    <message>
      <source>Classes and boundary</source>
      <translation>类别与决策边界</translation>
    </message>
    <message>
      <source>Predicted against actual</source>
      <translation>预测值与实际值</translation>
    </message>
    <message>
      <source>accuracy {share}</source>
      <translation>准确率 {share}</translation>
    </message>
    <message>
      <source>Click to add a point. Drag to move it.</source>
      <translation>单击添加点，拖动可移动。</translation>
    </message>
    <message>
      <source>probability of {name}</source>
      <translation>{name} 的概率</translation>
    </message>
    <message>
      <source>class</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Click to add a point of class {name}. C switches.</source>
      <translation>单击添加 {name} 类的点。按 C 切换类别。</translation>
    </message>
    <message>
      <source>Right-click a point to delete it.</source>
      <translation>右键单击某点可将其删除。</translation>
    </message>
    <message>
      <source>Hollow: held out</source>
      <translation>空心点：验证集</translation>
    </message>
    <message>
      <source>Rows held out: {rows}</source>
      <translation>留出的行：{rows}</translation>
    </message>
    <message>
      <source>Showing {shown} of {m} examples</source>
      <translation>显示 {m} 个样本中的 {shown} 个</translation>
    </message>
    <message>
      <source>Errors of {shown} of {m} examples</source>
      <translation>显示 {m} 个样本中 {shown} 个的误差</translation>
    </message>
    <message>
      <source>predicted h(x)</source>
      <translation>预测值 h(x)</translation>
    </message>
    <message>
      <source>Training examples</source>
      <translation>训练样本</translation>
    </message>
    <message>
      <source>Normal equation</source>
      <translation>正规方程</translation>
    </message>
    <message>
      <source>This is too ill-conditioned for 16 digits, so no solution is shown.</source>
      <translation>问题过于病态，16 位数字不够用，因此不显示解。</translation>
    </message>
    <message>
      <source>XᵀX has no inverse: its rank is {rank} of {size}. This is one of many solutions.</source>
      <translation>XᵀX 不可逆：{size} 阶矩阵的秩为 {rank}。这只是众多解中的一个。</translation>
    </message>
    <message>
      <source>L is the identity, with 0 for θ₀</source>
      <translation>L 是单位矩阵，但 θ₀ 对应的元素为 0</translation>
    </message>
    <message>
      <source>X is scaled</source>
      <translation>X 已缩放</translation>
    </message>
    <message>
      <source>Runs compared</source>
      <translation>运行对比</translation>
    </message>
    <message>
      <source>run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>J now</source>
      <translation>当前 J</translation>
    </message>
    <message>
      <source>Scalings side by side</source>
      <translation>并排比较缩放方式</translation>
    </message>
    <message>
      <source>One line, three scalings (equal units on each map)</source>
      <translation>同一条直线，三种缩放（各图两轴单位相同）</translation>
    </message>
    <message>
      <source>One line, three scalings</source>
      <translation>同一条直线，三种缩放</translation>
    </message>
    <message>
      <source>good α</source>
      <translation>合适的 α</translation>
    </message>
    <message>
      <source>condition</source>
      <translation>条件数</translation>
    </message>
    <message>
      <source>Slice</source>
      <translation>切面</translation>
    </message>
    <message>
      <source>slope {slope}</source>
      <translation>斜率 {slope}</translation>
    </message>
    <message>
      <source>The others are held at this step's values</source>
      <translation>其他参数固定为当前步的值</translation>
    </message>
    <message>
      <source>1. The errors</source>
      <translation>1. 误差</translation>
    </message>
    <message>
      <source>2. The gradient</source>
      <translation>2. 梯度</translation>
    </message>
    <message>
      <source>3. Times α</source>
      <translation>3. 乘以 α</translation>
    </message>
    <message>
      <source>4. The move</source>
      <translation>4. 移动</translation>
    </message>
    <message>
      <source>Worked step</source>
      <translation>单步演算</translation>
    </message>
    <message>
      <source>Step {step} → {next}</source>
      <translation>第 {step} → {next} 步</translation>
    </message>
    <message>
      <source>this step</source>
      <translation>当前步</translation>
    </message>
    <message>
      <source>next step</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Each θ uses the new values above it</source>
      <translation>每个 θ 都使用上方的新值</translation>
    </message>
    <message>
      <source>Rows in use: {rows}</source>
      <translation>所用样本：{rows}</translation>
    </message>
    <message>
      <source>For b, leave out the last x</source>
      <translation>对 b，去掉最后的 x</translation>
    </message>
    <message>
      <source>Shown rounded; every digit is used</source>
      <translation>显示值已舍入；计算使用全部位数</translation>
    </message>
    <message>
      <source>step {step}</source>
      <translation>第 {step} 步</translation>
    </message>
    <message>
      <source>slope</source>
      <translation>斜率</translation>
    </message>
    <message>
      <source>direction</source>
      <translation>方向</translation>
    </message>
    <message>
      <source>Each uses the new value of the one before</source>
      <translation>每个参数都使用前一个参数的新值</translation>
    </message>
    <message>
      <source>b moves first, and w uses its new value</source>
      <translation>先更新 b，w 使用它的新值</translation>
    </message>
    <message>
      <source>The penalty shrinks all but θ₀</source>
      <translation>惩罚项使 θ₀ 以外的参数收缩</translation>
    </message>
    <message>
      <source>Surface</source>
      <translation>曲面</translation>
    </message>
    <message>
      <source>Overfitting</source>
      <translation>过拟合</translation>
    </message>
    <message>
      <source>J of the best fit</source>
      <translation>最佳拟合的 J</translation>
    </message>
    <message>
      <source>Best held out: {name} = {value}</source>
      <translation>验证集最优：{name} = {value}</translation>
    </message>
    <message>
      <source>A logarithmic axis must begin above 0.</source>
      <translation>对数坐标轴必须从大于 0 的值开始。</translation>
    </message>
    <message>
      <source>Hold some rows out, under Model</source>
      <translation>请在“模型”中留出一些行</translation>
    </message>
    <message>
      <source>J has no minimum that can be found</source>
      <translation>找不到 J 的最小值</translation>
    </message>
    <message>
      <source>Blank: no minimum</source>
      <translation>空白处：没有最小值</translation>
    </message>
    <message>
      <source>degree</source>
      <translation>次数</translation>
    </message>
    <message>
      <source>Worksheet, step {step}</source>
      <translation>演算表，第 {step} 步</translation>
    </message>
    <message>
      <source>sum</source>
      <translation>总和</translation>
    </message>
    <message>
      <source>+ penalty</source>
      <translation>+ 惩罚项</translation>
    </message>
    <message>
      <source>your guess</source>
      <translation>你的猜测</translation>
    </message>
    <message>
      <source>θ is out of view</source>
      <translation>θ 已在视野之外</translation>
    </message>
    <message>
      <source>perfect</source>
      <translation>完全准确</translation>
    </message>
    <message>
      <source>least absolute</source>
      <translation>最小绝对误差</translation>
    </message>
    <message>
      <source>best fit</source>
      <translation>最佳拟合</translation>
    </message>
    <message>
      <source>The line is out of view</source>
      <translation>直线已在视野之外</translation>
    </message>
    <message>
      <source>least squares</source>
      <translation>最小二乘</translation>
    </message>
    <message>
      <source>No points yet. Click on the data plot to add some.</source>
      <translation>还没有点。请在数据图上单击来添加。</translation>
    </message>
    <message>
      <source>held out {cost}</source>
      <translation>验证集 {cost}</translation>
    </message>
    <message>
      <source>Epoch {epoch}</source>
      <translation>第 {epoch} 轮</translation>
    </message>
    <message>
      <source>No points yet</source>
      <translation>还没有点</translation>
    </message>
    <message>
      <source>and {count} more rows</source>
      <translation>另有 {count} 行</translation>
    </message>
    <message>
      <source>Press Enter for page {page}.</source>
      <translation>按回车键跳到第 {page} 页。</translation>
    </message>
    <message>
      <source>This lesson has no page {page}.</source>
      <translation>本课没有第 {page} 页。</translation>
    </message>
    <message>
      <source>Beside your lesson you have a scene of “{name}”, whose numbers no page holds. The new data takes its place. Keep it as a page?</source>
      <translation>除课程外，你还有一个“{name}”的场景，其中的数据不在任何一页中。新数据将取代它。要把它保留为一页吗？</translation>
    </message>
    <message>
      <source>{name} has been changed in another window or program. Saving would overwrite that change.</source>
      <translation>{name} 已被另一个窗口或程序修改。保存会覆盖那些修改。</translation>
    </message>
    <message>
      <source>Save your changes first?</source>
      <translation>要先保存更改吗？</translation>
    </message>
    <message>
      <source>gdviz did not close properly last time. Open the work that was not saved?</source>
      <translation>gdviz 上次没有正常关闭。要打开未保存的内容吗？</translation>
    </message>
    <message>
      <source>Overwrite</source>
      <translation>覆盖</translation>
    </message>
    <message>
      <source>File ▸ Import with preview lets you set how it is read.</source>
      <translation>可用“文件 ▸ 预览并导入”设置读取方式。</translation>
    </message>
    <message>
      <source>Saved {name}, with this page added to your lesson</source>
      <translation>已保存 {name}，这一页已加入你的课程</translation>
    </message>
    <message>
      <source>The file no longer holds what you saved in it. Save your work again first?</source>
      <translation>文件中已不再是你保存的内容。要先重新保存吗？</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>Data and scenes</source>
      <translation>数据与场景</translation>
    </message>
    <message>
      <source>There is no table to paste. Copy some cells in a spreadsheet first.</source>
      <translation>没有可粘贴的表格。请先在电子表格中复制一些单元格。</translation>
    </message>
    <message>
      <source>It is a changed copy of {name}.</source>
      <translation>它是 {name} 修改后的副本。</translation>
    </message>
    <message>
      <source>untitled</source>
      <translation>未命名</translation>
    </message>
    <message>
      <source>beat {number} of {count}</source>
      <translation>分步 {number} / {count}</translation>
    </message>
    <message>
      <source>Presenter's view</source>
      <translation>演讲者视图</translation>
    </message>
    <message>
      <source>On the screen</source>
      <translation>当前画面</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>The end</source>
      <translation>结束</translation>
    </message>
    <message>
      <source>Something went wrong, but your work is still here. Details: {path}</source>
      <translation>出了点问题，但你的内容还在。详情：{path}</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>无</translation>
    </message>
    <message>
      <source>An example</source>
      <translation>某个样本</translation>
    </message>
    <message>
      <source>An example's error</source>
      <translation>某个样本的误差</translation>
    </message>
    <message>
      <source>The line</source>
      <translation>直线</translation>
    </message>
    <message>
      <source>The prediction</source>
      <translation>预测值</translation>
    </message>
    <message>
      <source>Where the run is</source>
      <translation>当前位置</translation>
    </message>
    <message>
      <source>The start</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>The minimum</source>
      <translation>最小值</translation>
    </message>
    <message>
      <source>The class guesses where the next step lands, on the contour or the slice</source>
      <translation>让学生在等高线图或切片图上猜下一步的落点</translation>
    </message>
    <message>
      <source>Caption</source>
      <translation>说明文字</translation>
    </message>
    <message>
      <source>A quiet line under the headline</source>
      <translation>标题下方的一行说明</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>要点</translation>
    </message>
    <message>
      <source>One point to a line. A formula goes between $ signs.</source>
      <translation>每行一个要点。公式写在两个 $ 之间。</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>标注文字</translation>
    </message>
    <message>
      <source>Point at</source>
      <translation>指向</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>行</translation>
    </message>
    <message>
      <source>Play the run to get here</source>
      <translation>播放到这一步</translation>
    </message>
    <message>
      <source>Reveal one by one</source>
      <translation>逐条显示</translation>
    </message>
    <message>
      <source>Add a question</source>
      <translation>添加提问</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete this beat</source>
      <translation>删除这个分步</translation>
    </message>
    <message>
      <source>Use step {step}</source>
      <translation>采用第 {step} 步</translation>
    </message>
    <message>
      <source>Give this beat the step, the zoom and the angle that are on screen</source>
      <translation>让这个分步采用屏幕上的步数、缩放和视角</translation>
    </message>
    <message>
      <source>new start</source>
      <translation>新起点</translation>
    </message>
    <message>
      <source>shows or hides</source>
      <translation>显示或隐藏</translation>
    </message>
    <message>
      <source>Beats</source>
      <translation>分步</translation>
    </message>
    <message>
      <source>question</source>
      <translation>提问</translation>
    </message>
    <message>
      <source>answer</source>
      <translation>答案</translation>
    </message>
    <message>
      <source>automatic α</source>
      <translation>自动 α</translation>
    </message>
    <message>
      <source>one for each press of the clicker</source>
      <translation>每按一次翻页笔前进一个</translation>
    </message>
    <message>
      <source>Add a beat</source>
      <translation>添加分步</translation>
    </message>
    <message>
      <source>On a 4:3 projector these points do not all fit, and the first will make way.</source>
      <translation>在 4:3 的投影仪上这些要点放不下，前面的会被移出。</translation>
    </message>
    <message>
      <source>None of this page's plots has the thing to point at.</source>
      <translation>本页的图中没有要指向的对象。</translation>
    </message>
    <message>
      <source>A partial derivative</source>
      <translation>偏导数</translation>
    </message>
    <message>
      <source>A sum</source>
      <translation>求和</translation>
    </message>
    <message>
      <source>Minus</source>
      <translation>减号</translation>
    </message>
    <message>
      <source>Times</source>
      <translation>乘号</translation>
    </message>
    <message>
      <source>About equal</source>
      <translation>约等于</translation>
    </message>
    <message>
      <source>The update</source>
      <translation>更新规则</translation>
    </message>
    <message>
      <source>A formula of your own</source>
      <translation>自己的公式</translation>
    </message>
    <message>
      <source>A fraction</source>
      <translation>分数</translation>
    </message>
    <message>
      <source>A power</source>
      <translation>乘方</translation>
    </message>
    <message>
      <source>A square root</source>
      <translation>平方根</translation>
    </message>
    <message>
      <source>A matrix</source>
      <translation>矩阵</translation>
    </message>
    <message>
      <source>Orange, as the line and the path</source>
      <translation>橙色，同直线和路径</translation>
    </message>
    <message>
      <source>Blue, as the examples</source>
      <translation>蓝色，同样本</translation>
    </message>
    <message>
      <source>Purple, as the errors</source>
      <translation>紫色，同误差</translation>
    </message>
    <message>
      <source>Green, as the held-out rows</source>
      <translation>绿色，同验证集</translation>
    </message>
    <message>
      <source>Red</source>
      <translation>红色</translation>
    </message>
    <message>
      <source>Grey</source>
      <translation>灰色</translation>
    </message>
    <message>
      <source>Numbers of this step</source>
      <translation>这一步的数值</translation>
    </message>
    <message>
      <source>Numbers of the run</source>
      <translation>这次运行的数值</translation>
    </message>
    <message>
      <source>Numbers of the data</source>
      <translation>数据的数值</translation>
    </message>
    <message>
      <source>Symbols</source>
      <translation>符号</translation>
    </message>
    <message>
      <source>Formulas</source>
      <translation>公式</translation>
    </message>
    <message>
      <source>Colour a term</source>
      <translation>给某一项着色</translation>
    </message>
    <message>
      <source>Numbers of pinned run {number}</source>
      <translation>固定的运行 {number} 的数值</translation>
    </message>
    <message>
      <source>Plots</source>
      <translation>图表</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文字</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>The lesson's title</source>
      <translation>课程标题</translation>
    </message>
    <message>
      <source>Kind of page</source>
      <translation>页面类型</translation>
    </message>
    <message>
      <source>Headline</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>Headline: the page's one idea</source>
      <translation>标题：本页的一个核心想法</translation>
    </message>
    <message>
      <source>Speaker's notes</source>
      <translation>演讲备注</translation>
    </message>
    <message>
      <source>Speaker's notes, which the class does not see</source>
      <translation>演讲备注，学生看不到</translation>
    </message>
    <message>
      <source>Insert</source>
      <translation>插入</translation>
    </message>
    <message>
      <source>Delete page</source>
      <translation>删除本页</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>显示</translation>
    </message>
    <message>
      <source>Add a page, or choose one above to edit it.</source>
      <translation>添加一页，或在上方选择一页来编辑。</translation>
    </message>
    <message>
      <source>Move this page earlier</source>
      <translation>把本页前移</translation>
    </message>
    <message>
      <source>Move this page later</source>
      <translation>把本页后移</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>图片</translation>
    </message>
    <message>
      <source>Add a page</source>
      <translation>添加页面</translation>
    </message>
    <message>
      <source>Title page</source>
      <translation>标题页</translation>
    </message>
    <message>
      <source>Text page</source>
      <translation>文字页</translation>
    </message>
    <message>
      <source>Page of plots</source>
      <translation>图表页</translation>
    </message>
    <message>
      <source>Copy from the course</source>
      <translation>从内置课程复制</translation>
    </message>
    <message>
      <source>The whole lesson</source>
      <translation>整节课</translation>
    </message>
    <message>
      <source>From a file…</source>
      <translation>从文件…</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>粘贴</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>图片</translation>
    </message>
    <message>
      <source>Copy of the page on screen</source>
      <translation>复制屏幕上的这一页</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>页面</translation>
    </message>
    <message>
      <source>Learning from examples</source>
      <translation>从样本中学习</translation>
    </message>
    <message>
      <source>Each row is a house that was sold, with its size x and its price y. These m = {m} examples are the training set.</source>
      <translation>每一行是一套已售出的房子，面积为 x，价格为 y。这 m = {m} 个样本就是训练集。</translation>
    </message>
    <message>
      <source>The i-th example is written (x⁽ⁱ⁾, y⁽ⁱ⁾). The first is ({first_x}, {first_y}), and each one is a point on the plot.</source>
      <translation>第 i 个样本记作 (x⁽ⁱ⁾, y⁽ⁱ⁾)。第一个是 ({first_x}, {first_y})，每个样本都是图上的一个点。</translation>
    </message>
    <message>
      <source>A learning algorithm turns the training set into a hypothesis {h}. Ours is a straight line, and it starts as a poor guess.</source>
      <translation>学习算法由训练集得出假设函数 {h}。它在这里是一条直线，起初只是个很差的猜测。</translation>
    </message>
    <message>
      <source>The algorithm moves the line towards the data. It is now {hypothesis}.</source>
      <translation>算法把直线逐步移向数据。现在 {hypothesis}。</translation>
    </message>
    <message>
      <source>Now {h} can price a house that is not in the table. For {query} ft² it predicts {prediction} thousand dollars.</source>
      <translation>现在 {h} 可以给表中没有的房子估价。面积为 {query} 平方英尺时，预测价格是 {prediction} 千美元。</translation>
    </message>
    <message>
      <source>In Mitchell's terms, the experience is the past sales, the task is predicting a price, and the performance measure is the cost J.</source>
      <translation>按照 Mitchell 的定义：经验是以往的成交记录，任务是预测价格，性能度量是损失函数 J。</translation>
    </message>
    <message>
      <source>To learn is to get better with experience: J has fallen to {cost}.</source>
      <translation>学习，就是凭经验做得更好：J 已降到 {cost}。</translation>
    </message>
    <message>
      <source>Hypothesis and cost</source>
      <translation>假设函数与损失函数</translation>
    </message>
    <message>
      <source>The hypothesis is {h}(x) = {θ₀} + {θ₁}x. Choosing {θ} chooses the line: {θ} = {theta} is the one you see.</source>
      <translation>假设函数是 {h}(x) = {θ₀} + {θ₁}x。选定 {θ} 就选定了直线：图中这条对应 {θ} = {theta}。</translation>
    </message>
    <message>
      <source>Each vertical gap is an error, {h}(x) − y. A good line keeps all of them small.</source>
      <translation>每段竖直的间距都是一个误差 {h}(x) − y。好的直线让所有误差都小。</translation>
    </message>
    <message>
      <source>Square each error, so that none can cancel another. The cost J is {cost_words} of the squares: here {cost}.</source>
      <translation>把每个误差平方，正负就不会相互抵消。代价 J 是这些平方的{cost_words}：此处为 {cost}。</translation>
    </message>
    <message>
      <source>With {θ} = {theta}, J = {cost}. The farthest point dominates, because a doubled error makes a square four times as large.</source>
      <translation>{θ} = {theta} 时，J = {cost}。最远的点影响最大，因为误差加倍，正方形的面积就变成四倍。</translation>
    </message>
    <message>
      <source>With {θ} = {theta}, J = {cost}. Smaller squares mean a better line. Drag the line: can you make them vanish?</source>
      <translation>{θ} = {theta} 时，J = {cost}。正方形越小，直线越好。拖动直线试试：能让它们消失吗？</translation>
    </message>
    <message>
      <source>Every line is a point</source>
      <translation>每条直线都是一个点</translation>
    </message>
    <message>
      <source>A line is just two numbers, {θ} = {theta}: a point on the floor. The height above that point is the line's cost, J = {cost}.</source>
      <translation>一条直线就是两个数 {θ} = {theta}，也就是底面上的一个点。该点上方的高度是这条直线的损失 J = {cost}。</translation>
    </message>
    <message>
      <source>Another line is another point, with J = {cost}. The costs of all possible lines make a bowl.</source>
      <translation>另一条直线是另一个点，J = {cost}。所有直线的损失合起来，构成一个碗。</translation>
    </message>
    <message>
      <source>Look at the bowl, and at the map beside it. They show the same J.</source>
      <translation>看看这个碗，再看看旁边的图。它们画的是同一个 J。</translation>
    </message>
    <message>
      <source>Seen from above, the bowl is the contour map. All the lines on one ring have the same cost.</source>
      <translation>从正上方看，碗就是等高线图。同一圈上的所有直线，损失都相同。</translation>
    </message>
    <message>
      <source>The best line is the lowest point, marked ★. Learning is minimising J.</source>
      <translation>最好的直线对应最低点，用 ★ 标出。学习就是把 J 最小化。</translation>
    </message>
    <message>
      <source>As {θ} moves downhill, the line moves onto the data. J is now {cost}; the lowest possible is {best_cost}.</source>
      <translation>{θ} 往低处走，直线就贴近数据。现在 J 是 {cost}，可能的最小值是 {best_cost}。</translation>
    </message>
    <message>
      <source>The slope</source>
      <translation>斜率</translation>
    </message>
    <message>
      <source>Hold {θ₀} at 0, and J is a parabola in {θ₁}. The slope of its tangent here is {slope}.</source>
      <translation>把 {θ₀} 固定为 0，J 就是关于 {θ₁} 的抛物线。此处切线的斜率是 {slope}。</translation>
    </message>
    <message>
      <source>The update subtracts α times the slope. Left of the minimum the slope is negative, so {θ₁} grows: it is now {theta1}.</source>
      <translation>更新时要减去 α 乘以斜率。在最小值左侧斜率为负，所以 {θ₁} 增大：现在是 {theta1}。</translation>
    </message>
    <message>
      <source>Step by step, {θ₁} slides down to the minimum.</source>
      <translation>{θ₁} 一步一步滑向最小值。</translation>
    </message>
    <message>
      <source>On this side the slope is {slope}, and α is {alpha}. Click where you think {θ₁} will land.</source>
      <translation>这一侧的斜率是 {slope}，α 是 {alpha}。请点击你认为 {θ₁} 会落到的位置。</translation>
    </message>
    <message>
      <source>A positive slope makes {θ₁} shrink: {theta1} − {alpha} × {slope} gives {next_theta1}. The sign picks the direction.</source>
      <translation>斜率为正，{θ₁} 就减小：{theta1} − {alpha} × {slope} 等于 {next_theta1}。符号决定方向。</translation>
    </message>
    <message>
      <source>From either side, {θ₁} heads for the minimum.</source>
      <translation>无论从哪一侧出发，{θ₁} 都走向最小值。</translation>
    </message>
    <message>
      <source>Start at the minimum, where the tangent is flat. The slope is {slope}.</source>
      <translation>从最小值处出发，这里的切线是水平的，斜率是 {slope}。</translation>
    </message>
    <message>
      <source>With no slope there is nothing to subtract. At step {step}, {θ₁} is still {theta1}.</source>
      <translation>没有斜率，就没有可减的量。到第 {step} 步，{θ₁} 仍是 {theta1}。</translation>
    </message>
    <message>
      <source>One step by hand</source>
      <translation>手算一步</translation>
    </message>
    <message>
      <source>Start at {θ} = {theta}. First work out the error {h}(x) − y of each example.</source>
      <translation>从 {θ} = {theta} 出发。先算出每个样本的误差 {h}(x) − y。</translation>
    </message>
    <message>
      <source>The slope along {θ₀} is {slope_words} of error, and the slope along {θ₁} is {slope_words} of error·x. Together: ∇J = {gradient}.</source>
      <translation>沿 {θ₀} 的斜率是误差的{slope_words}，沿 {θ₁} 的斜率是 误差·x 的{slope_words}。合起来：∇J = {gradient}。</translation>
    </message>
    <message>
      <source>The gradient ∇J = {gradient} points uphill, the way in which J rises fastest.</source>
      <translation>梯度 ∇J = {gradient} 指向上坡，即 J 增长最快的方向。</translation>
    </message>
    <message>
      <source>So go the other way, scaled by α = {alpha}. The move is −α∇J = {move}.</source>
      <translation>所以要朝反方向走，再乘以学习率 α = {alpha}。移动量是 −α∇J = {move}。</translation>
    </message>
    <message>
      <source>Add the move to {θ}, and you land on {next_theta}.</source>
      <translation>把移动量加到 {θ} 上，就落在 {next_theta}。</translation>
    </message>
    <message>
      <source>That was one step, and J is now {cost}. Gradient descent only repeats it.</source>
      <translation>这就是一次迭代，现在 J 是 {cost}。梯度下降不过是不断重复它。</translation>
    </message>
    <message>
      <source>Your turn. {θ} = {theta}, ∇J = {gradient} and α = {alpha}. Click where the next step will land.</source>
      <translation>轮到你了。{θ} = {theta}，∇J = {gradient}，α = {alpha}。请点击下一步会落到的位置。</translation>
    </message>
    <message>
      <source>The move is {move}, so {θ} lands on {next_theta}. It crosses the contour at a right angle, and does not aim at ★.</source>
      <translation>移动量是 {move}，所以 {θ} 落在 {next_theta}。它垂直穿过等高线，并不对准 ★。</translation>
    </message>
    <message>
      <source>Update together</source>
      <translation>同时更新</translation>
    </message>
    <message>
      <source>Gradient descent works out both slopes at the old {θ}, and only then changes both. The first step goes to {next_theta}.</source>
      <translation>梯度下降先在旧的 {θ} 处算出两个斜率，再同时更新两个参数。第一步到达 {next_theta}。</translation>
    </message>
    <message>
      <source>A common slip is to change {θ₀} first, and use its new value in the slope for {θ₁}. That step goes to {next_theta}.</source>
      <translation>常见的错误是先更新 {θ₀}，再用它的新值去算 {θ₁} 的斜率。这样一步会到达 {next_theta}。</translation>
    </message>
    <message>
      <source>After one step they already disagree: {theta} against {pinned1.theta}.</source>
      <translation>只走一步，两者就已不同：{theta} 与 {pinned1.theta}。</translation>
    </message>
    <message>
      <source>The sequential update often converges too, but by another path. It is a different algorithm, so its numbers will not match the textbook's.</source>
      <translation>逐个更新往往也能收敛，但走的是另一条路。它是另一种算法，算出的数与课本对不上。</translation>
    </message>
    <message>
      <source>The learning rate</source>
      <translation>学习率</translation>
    </message>
    <message>
      <source>With a tiny α, such as {alpha}, every step is safe and short.</source>
      <translation>α 很小时，例如 {alpha}，每一步都稳妥，却很短。</translation>
    </message>
    <message>
      <source>It gets there, but it takes {steps} steps.</source>
      <translation>终究能到，但要走 {steps} 步。</translation>
    </message>
    <message>
      <source>With α = {alpha}, each step covers most of the way that is left.</source>
      <translation>α = {alpha} 时，每一步都走完剩余路程的大半。</translation>
    </message>
    <message>
      <source>It converges in {steps} steps.</source>
      <translation>{steps} 步就收敛了。</translation>
    </message>
    <message>
      <source>Now α = {alpha}, and the slope is {slope}. Click where you think {θ₁} will land.</source>
      <translation>现在 α = {alpha}，斜率是 {slope}。请点击你认为 {θ₁} 会落到的位置。</translation>
    </message>
    <message>
      <source>It jumps over the minimum, to {next_theta1}. But it lands lower than it started.</source>
      <translation>它越过了最小值，跳到 {next_theta1}。不过落点比出发点低。</translation>
    </message>
    <message>
      <source>Overshooting can still converge: here in {steps} steps.</source>
      <translation>过冲也可能收敛：这里用了 {steps} 步。</translation>
    </message>
    <message>
      <source>At α = {limit}, each jump lands exactly as high as it began. This limit is 2/λmax, where λmax is the bowl's greatest curvature.</source>
      <translation>α = {limit} 时，每次的落点都与出发点一样高。这个临界值是 2/λmax，其中 λmax 是碗的最大曲率。</translation>
    </message>
    <message>
      <source>Above the limit, at α = {alpha}, each jump lands higher than the last. J grows without end: descent diverges.</source>
      <translation>超过临界值，α = {alpha} 时，每次都比上一次落得更高。J 无限增大：梯度下降发散了。</translation>
    </message>
    <message>
      <source>The same five fates on the house prices, where the limit is {limit}. If J does not keep falling, make α smaller.</source>
      <translation>房价数据上也有这五种结局，临界值是 {limit}。如果 J 没有持续下降，就把 α 调小。</translation>
    </message>
    <message>
      <source>α need not shrink</source>
      <translation>α 不必减小</translation>
    </message>
    <message>
      <source>α stays at {alpha} throughout. Here the slope is {slope}, so the step's length is {step_length}.</source>
      <translation>α 始终是 {alpha}。此处斜率是 {slope}，所以步长是 {step_length}。</translation>
    </message>
    <message>
      <source>Lower down the bowl is flatter. The slope is only {slope}, so the same α gives a step of {step_length}.</source>
      <translation>越往下，碗越平缓。斜率只有 {slope}，同样的 α 给出的步长是 {step_length}。</translation>
    </message>
    <message>
      <source>The length of a step is α‖∇J‖. It starts here at {step_length}.</source>
      <translation>步长等于 α‖∇J‖。这里一开始是 {step_length}。</translation>
    </message>
    <message>
      <source>By step {step} it is {step_length}. In batch descent with α below the limit, the gradient shrinks by itself.</source>
      <translation>到第 {step} 步，步长是 {step_length}。在批量梯度下降中，只要 α 低于临界值，梯度就会自行变小。</translation>
    </message>
    <message>
      <source>Hills and bowls</source>
      <translation>山地与碗</translation>
    </message>
    <message>
      <source>This landscape is not linear regression: it has several valleys. Descent only ever feels the slope underfoot.</source>
      <translation>这片山地不是线性回归：它有好几个山谷。梯度下降只能感知脚下的坡度。</translation>
    </message>
    <message>
      <source>It settles in a local minimum, with J = {cost}. The deepest valley, with J = {best_cost}, is elsewhere.</source>
      <translation>它停在一个局部最优处，J = {cost}。最深的山谷在别处，那里 J = {best_cost}。</translation>
    </message>
    <message>
      <source>Three starts, with the same rule and the same α.</source>
      <translation>三个起点，规则相同，α 也相同。</translation>
    </message>
    <message>
      <source>They end in three different valleys. On hills, the start matters.</source>
      <translation>它们停在三个不同的山谷。在山地上，起点很重要。</translation>
    </message>
    <message>
      <source>Each start is coloured by the minimum it reaches. Drag the ring across a border, and the ending changes.</source>
      <translation>每个起点都按它到达的最小值着色。把圆环拖过边界，结局就变了。</translation>
    </message>
    <message>
      <source>The cost of linear regression is convex: one bowl, with no other valleys. Try it from four starts.</source>
      <translation>线性回归的损失函数是凸函数：只有一个碗，没有别的山谷。从四个起点试试看。</translation>
    </message>
    <message>
      <source>All four arrive at ★. On a convex cost, every local minimum is global.</source>
      <translation>四条路径都到达 ★。对于凸函数，局部最优就是全局最优。</translation>
    </message>
    <message>
      <source>Sizes run into the thousands, so J is far steeper along {θ₁} than along {θ₀}. The steep side forces α below {limit}.</source>
      <translation>面积的数值上千，所以 J 沿 {θ₁} 比沿 {θ₀} 陡得多。陡的方向迫使 α 小于 {limit}。</translation>
    </message>
    <message>
      <source>With so small an α, the walk along the valley takes {steps} steps.</source>
      <translation>α 这么小，沿着山谷要走 {steps} 步。</translation>
    </message>
    <message>
      <source>Subtract the mean from x and divide by its standard deviation. The valley becomes round, and α can be {alpha}.</source>
      <translation>Z-score 标准化：把 x 减去均值，再除以标准差。山谷变圆了，α 可以取 {alpha}。</translation>
    </message>
    <message>
      <source>Now downhill points straight at the minimum, and {steps} steps are enough.</source>
      <translation>现在下坡方向正对最小值，{steps} 步就够了。</translation>
    </message>
    <message>
      <source>The same starting line and the same best line, in {none.steps}, {minmax.steps} or {zscore.steps} steps.</source>
      <translation>起始直线相同，最佳直线也相同，却分别要走 {none.steps}、{minmax.steps} 和 {zscore.steps} 步。</translation>
    </message>
    <message>
      <source>The cause is the valley's shape. The condition number is its greatest curvature divided by its least.</source>
      <translation>原因在于山谷的形状。条件数是最大曲率与最小曲率之比。</translation>
    </message>
    <message>
      <source>More features</source>
      <translation>多个特征</translation>
    </message>
    <message>
      <source>With n = {n} features, {h}(x) = {θ₀} + {θ₁}x₁ + {θ₂}x₂, or {θᵀx} for short. The update rule is the same as before.</source>
      <translation>有 n = {n} 个特征时，{h}(x) = {θ₀} + {θ₁}x₁ + {θ₂}x₂，简写为 {θᵀx}。更新规则与之前相同。</translation>
    </message>
    <message>
      <source>There is no single line to draw any more, so plot each prediction against the actual price.</source>
      <translation>现在画不出单独一条直线了，于是把每个预测值和实际价格对照着画出来。</translation>
    </message>
    <message>
      <source>As J falls, the points gather around the diagonal, where predictions are perfect.</source>
      <translation>随着 J 下降，各点聚向对角线；对角线上的预测完全准确。</translation>
    </message>
    <message>
      <source>Unscaled, sizes span {range_first} and bedrooms only {range_last}. The valley is narrow along {θ₁}, the weight of the feature with the large range.</source>
      <translation>未缩放时，面积的跨度是 {range_first}，卧室数的跨度只有 {range_last}。山谷沿 {θ₁} 方向很窄，它正是跨度大的那个特征的权重。</translation>
    </message>
    <message>
      <source>Scale both features, and the valley opens out.</source>
      <translation>对两个特征都做缩放，山谷就开阔了。</translation>
    </message>
    <message>
      <source>Descent now needs {steps} steps.</source>
      <translation>现在梯度下降需要 {steps} 步。</translation>
    </message>
    <message>
      <source>Batch and stochastic</source>
      <translation>批量与随机梯度下降</translation>
    </message>
    <message>
      <source>Batch descent looks at all {m} rows before each step. The path is smooth, but every step costs a whole pass.</source>
      <translation>批量梯度下降每走一步都要看全部 {m} 个样本。路径很平滑，但每一步都要遍历一遍数据。</translation>
    </message>
    <message>
      <source>Mini-batch descent uses only the {batch} ringed rows for a step. Their gradient is a cheap estimate of the true one.</source>
      <translation>小批量梯度下降每步只用圈出的 {batch} 个样本。它们的梯度是对真实梯度的低成本估计。</translation>
    </message>
    <message>
      <source>Stochastic descent uses a single row for each step.</source>
      <translation>随机梯度下降每步只用一个样本。</translation>
    </message>
    <message>
      <source>The steps are cheap but noisy. With a fixed α the path never settles: it hovers around the minimum.</source>
      <translation>每一步代价小，但有噪声。α 固定时路径永远停不下来，只在最小值附近徘徊。</translation>
    </message>
    <message>
      <source>Count rows seen instead of steps, and the noisy methods are well downhill before batch descent has taken one step.</source>
      <translation>改按已用样本数来比较：批量梯度下降还没走完一步，有噪声的方法已经下降了许多。</translation>
    </message>
    <message>
      <source>The noise does not fade by itself, so here α does need to decay. It starts at {alpha}.</source>
      <translation>噪声不会自行消失，所以这里 α 确实需要衰减。它一开始是 {alpha}。</translation>
    </message>
    <message>
      <source>By step {step}, α is down to {alpha_now} and the path has calmed. J is {cost}; the lowest possible is {best_cost}.</source>
      <translation>到第 {step} 步，α 已降到 {alpha_now}，路径平静了下来。J 是 {cost}，可能的最小值是 {best_cost}。</translation>
    </message>
  </context>
</TS>