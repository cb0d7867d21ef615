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
      <source>Edit…</source>
      <translation>编辑…</translation>
    </message>
    <message>
      <source>Your data: none yet.</source>
      <translation>你的数据：尚未提供。</translation>
    </message>
    <message>
      <source>Your data: {name} (m = {m}).</source>
      <translation>你的数据：{name}（m = {m}）。</translation>
    </message>
    <message>
      <source>Open data…</source>
      <translation>打开数据…</translation>
    </message>
    <message>
      <source>Paste data</source>
      <translation>粘贴数据</translation>
    </message>
    <message>
      <source>Your course: {course}.</source>
      <translation>你的课程：{course}。</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>数据</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>Show, and replace my α = {alpha}</source>
      <translation>显示，并替换我的 α = {alpha}</translation>
    </message>
    <message>
      <source>Check my run</source>
      <translation>检查我的运行</translation>
    </message>
    <message>
      <source>Try an example</source>
      <translation>试试示例</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>各列含义</translation>
    </message>
    <message>
      <source>Say what each number of a line is</source>
      <translation>指定一行中每个数的含义</translation>
    </message>
    <message>
      <source>Open a printout…</source>
      <translation>打开输出文件…</translation>
    </message>
    <message>
      <source>Use the window's α = {alpha}</source>
      <translation>使用窗口中的 α = {alpha}</translation>
    </message>
    <message>
      <source>Show in the window</source>
      <translation>在窗口中显示</translation>
    </message>
    <message>
      <source>Which data did your program use?</source>
      <translation>你的程序用的是哪份数据？</translation>
    </message>
    <message>
      <source>A run can be checked only against its own data. Open it, paste it, or drop its file here.</source>
      <translation>检查一次运行，必须用它自己的数据。请打开或粘贴数据，也可以把文件拖到这里。</translation>
    </message>
    <message>
      <source>The data was not opened</source>
      <translation>数据未能打开</translation>
    </message>
    <message>
      <source>No, it is data</source>
      <translation>不，这是数据</translation>
    </message>
    <message>
      <source>Back to my run</source>
      <translation>回到我的运行</translation>
    </message>
    <message>
      <source>There is no table to paste. Copy some cells in a spreadsheet first.</source>
      <translation>没有可粘贴的表格。请先在电子表格中复制一些单元格。</translation>
    </message>
    <message>
      <source>Paste what your program printed</source>
      <translation>粘贴你的程序打印的内容</translation>
    </message>
    <message>
      <source>The answer appears here. gdviz works out whatever you leave empty.</source>
      <translation>结论会显示在这里。没有填写的内容，gdviz 会自己推算。</translation>
    </message>
    <message>
      <source>This cannot be checked yet</source>
      <translation>暂时还无法检查</translation>
    </message>
    <message>
      <source>Take back my answer</source>
      <translation>撤回我的回答</translation>
    </message>
    <message>
      <source>Work out the columns</source>
      <translation>自动识别各列</translation>
    </message>
    <message>
      <source>That printout cannot be read</source>
      <translation>无法读取这份输出</translation>
    </message>
    <message>
      <source>This data has no example</source>
      <translation>这份数据没有示例</translation>
    </message>
    <message>
      <source>It used “{name}”</source>
      <translation>用的是“{name}”</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>上一步</translation>
    </message>
    <message>
      <source>Checking…</source>
      <translation>正在检查…</translation>
    </message>
    <message>
      <source>That file cannot be read</source>
      <translation>无法读取这个文件</translation>
    </message>
    <message>
      <source>Learning rate α</source>
      <translation>学习率 α</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>One number for each parameter, or one number for them all</source>
      <translation>每个参数填一个数，或者只填一个数供所有参数使用</translation>
    </message>
    <message>
      <source>Feature scaling</source>
      <translation>特征缩放</translation>
    </message>
    <message>
      <source>Start ({order})</source>
      <translation>起点（{order}）</translation>
    </message>
    <message>
      <source>As in my course</source>
      <translation>与符号约定相同</translation>
    </message>
    <message>
      <source>Work it out</source>
      <translation>自动推算</translation>
    </message>
    <message>
      <source>Your α</source>
      <translation>你的 α</translation>
    </message>
    <message>
      <source>Scaling</source>
      <translation>缩放</translation>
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
      <source>What number {place} of each line is</source>
      <translation>每行第 {place} 个数是什么</translation>
    </message>
    <message>
      <source>Once your lines are read, you can say here what each number is.</source>
      <translation>读取输出之后，可以在这里指定每个数的含义。</translation>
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
      <source>Auto</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Turn the scaling off</source>
      <translation>关闭缩放</translation>
    </message>
    <message>
      <source>x is not scaled, which makes J a long, narrow valley.</source>
      <translation>x 没有缩放，J 因此成了狭长的山谷。</translation>
    </message>
    <message>
      <source>Scale x, and choose α for me</source>
      <translation>缩放 x，并自动选择 α</translation>
    </message>
    <message>
      <source>Above the limit of {limit}</source>
      <translation>超过上限 {limit}</translation>
    </message>
    <message>
      <source>Choose a safe α automatically</source>
      <translation>自动选择安全的 α</translation>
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
      <source>diverges</source>
      <translation>发散</translation>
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
      <source>Practise this</source>
      <translation>练一练</translation>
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
      <source>Done ›</source>
      <translation>完成 ›</translation>
    </message>
    <message>
      <source>Close  Esc</source>
      <translation>关闭  Esc</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>退出</translation>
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
      <source>x and y</source>
      <translation>x 和 y</translation>
    </message>
    <message>
      <source>{n} features</source>
      <translation>{n} 个特征</translation>
    </message>
    <message>
      <source>Predict</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>Several…</source>
      <translation>多个…</translation>
    </message>
    <message>
      <source>Adjust…</source>
      <translation>调整…</translation>
    </message>
    <message>
      <source>How your course writes J, the parameters and the scaling</source>
      <translation>你的课程如何书写 J、参数和缩放</translation>
    </message>
    <message>
      <source>My course</source>
      <translation>符号约定</translation>
    </message>
    <message>
      <source>Data set</source>
      <translation>数据集</translation>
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
      <source>How many iterations to run for</source>
      <translation>运行多少次迭代</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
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
      <source>no rows</source>
      <translation>不留出</translation>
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
      <source>Hold out</source>
      <translation>留出</translation>
    </message>
    <message>
      <source>Click, or press F, for every digit.</source>
      <translation>点击或按 F，可查看全部数位。</translation>
    </message>
    <message>
      <source>Compare ▾</source>
      <translation>对比 ▾</translation>
    </message>
    <message>
      <source>Pin</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>Ready-made comparisons</source>
      <translation>现成的对比</translation>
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
      <source>Timeline</source>
      <translation>时间轴</translation>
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
      <source>Degree of the polynomial</source>
      <translation>多项式的次数</translation>
    </message>
    <message>
      <source>Loss</source>
      <translation>损失</translation>
    </message>
    <message>
      <source>Update rule</source>
      <translation>更新规则</translation>
    </message>
    <message>
      <source>Sequential update</source>
      <translation>逐个更新</translation>
    </message>
    <message>
      <source>Rows for each step</source>
      <translation>每步使用的样本</translation>
    </message>
    <message>
      <source>The L2 penalty λ</source>
      <translation>L2 惩罚系数 λ</translation>
    </message>
    <message>
      <source>Degree</source>
      <translation>次数</translation>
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
      <source>Step</source>
      <translation>迭代</translation>
    </message>
    <message>
      <source>Go to a step (an iteration)</source>
      <translation>跳到某一步（某次迭代）</translation>
    </message>
    <message>
      <source>Present  F5</source>
      <translation>演示  F5</translation>
    </message>
    <message>
      <source>Use a safe α</source>
      <translation>改用安全的 α</translation>
    </message>
    <message>
      <source>Back to the lessons</source>
      <translation>继续上课</translation>
    </message>
    <message>
      <source>Start the lessons</source>
      <translation>开始上课</translation>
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
      <source>This run ends at step {last}.</source>
      <translation>这次运行到第 {last} 步为止。</translation>
    </message>
    <message>
      <source>What if?</source>
      <translation>试一试</translation>
    </message>
    <message>
      <source>Why?</source>
      <translation>为什么？</translation>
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
      <source>Side by side</source>
      <translation>并排比较</translation>
    </message>
    <message>
      <source>Give two to four different values.</source>
      <translation>请给出 2 到 4 个不同的值。</translation>
    </message>
    <message>
      <source>As suits each data set</source>
      <translation>视数据集而定</translation>
    </message>
    <message>
      <source>None</source>
      <translation>不缩放</translation>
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
      <source>All panels</source>
      <translation>全部面板</translation>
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
      <source>This copy contains {names}. Their licences are in {folder}</source>
      <translation>本程序包含 {names}。它们的许可证在 {folder}</translation>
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
      <source>Keys and mouse</source>
      <translation>键盘与鼠标</translation>
    </message>
    <message>
      <source>Penguins: Gorman, Williams and Fraser, PLoS ONE 9(3), 2014, and Palmer Station Antarctica LTER.</source>
      <translation>企鹅数据：Gorman、Williams 和 Fraser，PLoS ONE 9(3)，2014；Palmer Station Antarctica LTER。</translation>
    </message>
    <message>
      <source>It uses Qt and PySide6 under the LGPL, and the fonts Inter, DejaVu and STIX Two Math.</source>
      <translation>本程序按 LGPL 使用 Qt 和 PySide6，并使用 Inter、DejaVu 和 STIX Two Math 字体。</translation>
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
      <source>Rows to skip</source>
      <translation>跳过的行数</translation>
    </message>
    <message>
      <source>Detected</source>
      <translation>自动识别</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <source>From row {row}</source>
      <translation>从第 {row} 行起</translation>
    </message>
    <message>
      <source>Target y</source>
      <translation>目标 y</translation>
    </message>
    <message>
      <source>Rows: {rows}.</source>
      <translation>共 {rows} 行。</translation>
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
      <source>Axis limits</source>
      <translation>坐标轴范围</translation>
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
      <source>Step {step}</source>
      <translation>第 {step} 步</translation>
    </message>
    <message>
      <source>original units {theta}</source>
      <translation>原始单位 {theta}</translation>
    </message>
    <message>
      <source>Rows copied: {rows}.</source>
      <translation>已复制 {rows} 行。</translation>
    </message>
    <message>
      <source>Exporting…</source>
      <translation>正在导出…</translation>
    </message>
    <message>
      <source>On this page</source>
      <translation>放在这一页</translation>
    </message>
    <message>
      <source>On the whole lesson</source>
      <translation>放在整节课</translation>
    </message>
    <message>
      <source>By itself, and leave the lesson</source>
      <translation>单独打开，并离开这节课</translation>
    </message>
    <message>
      <source>The start, α and the axes follow the new data. Words that it may make false are hidden.</source>
      <translation>起点、α 和坐标轴会跟随新数据。可能不再成立的文字会被隐藏。</translation>
    </message>
    <message>
      <source>Your table</source>
      <translation>你的表格</translation>
    </message>
    <message>
      <source>Show it</source>
      <translation>显示位置</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>{name} already exists. Replace it?</source>
      <translation>{name} 已存在。要替换吗？</translation>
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
      <source>Line by line</source>
      <translation>逐行看</translation>
    </message>
    <message>
      <source>Break it</source>
      <translation>故意写错</translation>
    </message>
    <message>
      <source>Other slips</source>
      <translation>其他错误</translation>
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
      <source>The plots have moved on. This beat is still at step {step}.</source>
      <translation>图已经走到别的步了，这个分步仍在第 {step} 步。</translation>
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
      <source>Play the run to get here</source>
      <translation>播放到这一步</translation>
    </message>
    <message>
      <source>Question</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Caption</source>
      <translation>说明文字</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>要点</translation>
    </message>
    <message>
      <source>Answers</source>
      <translation>答案</translation>
    </message>
    <message>
      <source>Ask…</source>
      <translation>提问…</translation>
    </message>
    <message>
      <source>Reveal one by one</source>
      <translation>逐条显示</translation>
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
      <source>Label</source>
      <translation>标注文字</translation>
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
      <source>Move this beat earlier</source>
      <translation>把这个分步前移</translation>
    </message>
    <message>
      <source>Move this beat later</source>
      <translation>把这个分步后移</translation>
    </message>
    <message>
      <source>Beats</source>
      <translation>分步</translation>
    </message>
    <message>
      <source>The question, which this beat shows as its headline</source>
      <translation>问题：这个分步用它作标题</translation>
    </message>
    <message>
      <source>A quiet line under the headline</source>
      <translation>标题下方的一行说明</translation>
    </message>
    <message>
      <source>One point to a line. A formula goes between $ signs.</source>
      <translation>每行一个要点。公式写在两个 $ 之间。</translation>
    </message>
    <message>
      <source>* The right answer
A wrong one | why it is wrong</source>
      <translation>* 正确答案
错误答案 | 错在哪里</translation>
    </message>
    <message>
      <source>If empty, the caption before stays</source>
      <translation>留空则沿用前一条说明</translation>
    </message>
    <message>
      <source>Last step</source>
      <translation>最后一步</translation>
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
      <source>These words were written for other data, and may no longer be true. Each is hidden until you edit it or keep it. A question waits for its answers too.</source>
      <translation>这些文字是为别的数据写的，可能不再成立。修改或保留之后才会显示。问题还要等它的选项也处理完。</translation>
    </message>
    <message>
      <source>They are still true</source>
      <translation>它们仍然成立</translation>
    </message>
    <message>
      <source>Pages to check: {count} ›</source>
      <translation>待检查的页：{count} ›</translation>
    </message>
    <message>
      <source>The headline and the caption are too long for a projector, which will cut them short.</source>
      <translation>标题和说明太长，投影时会被截断。</translation>
    </message>
    <message>
      <source>These points may not fit on a projector. If so, the first are hidden as the last appear.</source>
      <translation>这些要点投影时可能放不下。那样的话，后面的出现时前面的会被隐藏。</translation>
    </message>
    <message>
      <source>Beside points or a picture there is one plot: {name}. For another, untick it under Show.</source>
      <translation>要点或图片旁边只显示一张图：{name}。要换一张，请在“显示”中取消勾选它。</translation>
    </message>
    <message>
      <source>This step is too short to guess by clicking. Ask at an earlier step, or with a larger α.</source>
      <translation>这一步太短，无法靠点击来猜。请在更早的一步提问，或者增大 α。</translation>
    </message>
    <message>
      <source>None of this page's plots has the thing to point at.</source>
      <translation>本页的图中没有要指向的对象。</translation>
    </message>
    <message>
      <source>The learning rate α</source>
      <translation>学习率 α</translation>
    </message>
    <message>
      <source>The penalty λ</source>
      <translation>惩罚系数 λ</translation>
    </message>
    <message>
      <source>The gradient</source>
      <translation>梯度</translation>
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
      <source>An example's x</source>
      <translation>某个样本的 x</translation>
    </message>
    <message>
      <source>An example's y</source>
      <translation>某个样本的 y</translation>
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
      <source>The hypothesis</source>
      <translation>假设函数</translation>
    </message>
    <message>
      <source>The cost J</source>
      <translation>代价 J</translation>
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
      <source>Bold</source>
      <translation>粗体</translation>
    </message>
    <message>
      <source>Italics</source>
      <translation>斜体</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>代码</translation>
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
      <source>Title and plot</source>
      <translation>标题和图</translation>
    </message>
    <message>
      <source>Picture only</source>
      <translation>只有图片</translation>
    </message>
    <message>
      <source>The lesson's title</source>
      <translation>课程标题</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Add a page, or choose one above to edit it.</source>
      <translation>添加一页，或在上方选择一页来编辑。</translation>
    </message>
    <message>
      <source>Your lesson</source>
      <translation>你的课</translation>
    </message>
    <message>
      <source>Add a page</source>
      <translation>添加页面</translation>
    </message>
    <message>
      <source>Delete page</source>
      <translation>删除本页</translation>
    </message>
    <message>
      <source>Kind of page</source>
      <translation>页面类型</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>显示</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>图片</translation>
    </message>
    <message>
      <source>Headline</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>Words for the picture</source>
      <translation>图片的文字说明</translation>
    </message>
    <message>
      <source>Insert</source>
      <translation>插入</translation>
    </message>
    <message>
      <source>Speaker's notes</source>
      <translation>演讲备注</translation>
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
      <source>Headline: the page's one idea</source>
      <translation>标题：本页的一个核心想法</translation>
    </message>
    <message>
      <source>What the picture shows, for those who cannot see it</source>
      <translation>图片的内容，供看不见它的人了解</translation>
    </message>
    <message>
      <source>Speaker's notes, which the class does not see</source>
      <translation>演讲备注，学生看不到</translation>
    </message>
    <message>
      <source>The course's title</source>
      <translation>课程的标题</translation>
    </message>
    <message>
      <source>The page is deleted. Undo brings it back.</source>
      <translation>已删除该页。撤销即可恢复。</translation>
    </message>
    <message>
      <source>Controls in the hall</source>
      <translation>演示时的控件</translation>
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
      <source>Copy of the page on screen</source>
      <translation>复制屏幕上的这一页</translation>
    </message>
    <message>
      <source>Opening…</source>
      <translation>正在打开…</translation>
    </message>
    <message>
      <source>Pictures</source>
      <translation>图片</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>页面</translation>
    </message>
    <message>
      <source>The picture on the clipboard is damaged, or has more than 60 million pixels.</source>
      <translation>剪贴板中的图片已损坏，或者超过 6000 万像素。</translation>
    </message>
    <message>
      <source>{name}: the limit is {limit} characters, and that would make {length}. Nothing was changed.</source>
      <translation>{name}：最多 {limit} 个字符，这样会有 {length} 个。没有做任何更改。</translation>
    </message>
    <message>
      <source>Other values…</source>
      <translation>其他取值…</translation>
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
      <source>Your whole course as a PDF handout…</source>
      <translation>整门课程的 PDF 讲义…</translation>
    </message>
    <message>
      <source>Web page…</source>
      <translation>网页…</translation>
    </message>
    <message>
      <source>Homework…</source>
      <translation>作业…</translation>
    </message>
    <message>
      <source>Mark homework…</source>
      <translation>批改作业…</translation>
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
      <source>Go to your place in the lessons</source>
      <translation>回到上次学到的地方</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>练习</translation>
    </message>
    <message>
      <source>Go on in the lesson, or take a step</source>
      <translation>继续讲课，或前进一步</translation>
    </message>
    <message>
      <source>Go back in the lesson, or a step</source>
      <translation>回到上一处，或后退一步</translation>
    </message>
    <message>
      <source>Answer the question</source>
      <translation>回答问题</translation>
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
      <source>Add your slides (PDF)…</source>
      <translation>加入你的幻灯片（PDF）…</translation>
    </message>
    <message>
      <source>Slides from a PDF…</source>
      <translation>PDF 中的幻灯片…</translation>
    </message>
    <message>
      <source>Put your table in this lesson…</source>
      <translation>把你的表格放进这节课…</translation>
    </message>
    <message>
      <source>Sort your pages and lessons</source>
      <translation>整理你的页面和课</translation>
    </message>
    <message>
      <source>Your lessons</source>
      <translation>你的各节课</translation>
    </message>
    <message>
      <source>Show your lesson</source>
      <translation>放映你的课</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Add a PDF…</source>
      <translation>加入 PDF…</translation>
    </message>
    <message>
      <source>Sort…</source>
      <translation>整理…</translation>
    </message>
    <message>
      <source>Week {number}</source>
      <translation>第 {number} 周</translation>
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
      <source>What if? (show the controls)</source>
      <translation>试一试（显示控件）</translation>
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
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>Start over</source>
      <translation>重新开始</translation>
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
      <source>Hold the intercept at 0</source>
      <translation>将截距固定为 0</translation>
    </message>
    <message>
      <source>Reveal the step in phases</source>
      <translation>分阶段揭示这一步</translation>
    </message>
    <message>
      <source>Predict, then reveal</source>
      <translation>先预测，再揭晓</translation>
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
      <source>Build the bowl from the starts that I try</source>
      <translation>用我试过的起点拼出碗形</translation>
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
      <source>Predicted against actual</source>
      <translation>预测值与实际值</translation>
    </message>
    <message>
      <source>Equal units on both axes</source>
      <translation>两轴单位相同</translation>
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
      <source>Across</source>
      <translation>横轴</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>纵轴</translation>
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
      <source>Ask why…</source>
      <translation>问为什么…</translation>
    </message>
    <message>
      <source>My course…</source>
      <translation>符号约定…</translation>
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
      <source>Walk-through for students</source>
      <translation>学生入门</translation>
    </message>
    <message>
      <source>Walk-through for lecturers</source>
      <translation>教师入门</translation>
    </message>
    <message>
      <source>About gdviz</source>
      <translation>关于 gdviz</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Other questions</source>
      <translation>其他问题</translation>
    </message>
    <message>
      <source>changed; R restores the page</source>
      <translation>已改动，按 R 恢复本页</translation>
    </message>
    <message>
      <source>your table; R restores the lesson</source>
      <translation>你的表格；按 R 恢复这节课</translation>
    </message>
    <message>
      <source>Right</source>
      <translation>答对了</translation>
    </message>
    <message>
      <source>Not right</source>
      <translation>不对</translation>
    </message>
    <message>
      <source>Together, these are not right</source>
      <translation>这几个数合起来不对</translation>
    </message>
    <message>
      <source>It follows rightly from an earlier slip</source>
      <translation>沿用了前面的错数，这一步本身没错</translation>
    </message>
    <message>
      <source>gdviz cannot read that</source>
      <translation>gdviz 读不懂这个答案</translation>
    </message>
    <message>
      <source>{name} already holds homework, with {count} files. Replace them all?</source>
      <translation>{name} 中已有一套作业，共 {count} 个文件。要全部替换吗？</translation>
    </message>
    <message>
      <source>The class's answers</source>
      <translation>全班的答案</translation>
    </message>
    <message>
      <source>The homework's folder, with its key</source>
      <translation>作业所在的文件夹（内有答案表）</translation>
    </message>
    <message>
      <source>The commonest slips</source>
      <translation>最常见的失误</translation>
    </message>
    <message>
      <source>Marking…</source>
      <translation>正在批改…</translation>
    </message>
    <message>
      <source>Each variant has its own numbers, and some exercises take a few rounded rows of this data. You get one PDF to print, the solutions, a key, and a table for the answers. To make an earlier set again, paste the seed from its key.</source>
      <translation>每个版本的数字各不相同，有些练习会从这份数据中取几行并取整。你会得到一份可打印的 PDF、解答、答案表和一张填写学生答案的表。要重新生成以前的一套，请粘贴其答案表中的种子。</translation>
    </message>
    <message>
      <source>Homework</source>
      <translation>作业</translation>
    </message>
    <message>
      <source>Exercises</source>
      <translation>练习题</translation>
    </message>
    <message>
      <source>Variants</source>
      <translation>版本数</translation>
    </message>
    <message>
      <source>Roster</source>
      <translation>名单</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>种子</translation>
    </message>
    <message>
      <source>Two steps and four curves</source>
      <translation>两步下降与四条曲线</translation>
    </message>
    <message>
      <source>Those ticked below</source>
      <translation>下面勾选的练习</translation>
    </message>
    <message>
      <source>a fresh one</source>
      <translation>自动生成新种子</translation>
    </message>
    <message>
      <source>Tick at least one exercise.</source>
      <translation>请至少勾选一道练习。</translation>
    </message>
    <message>
      <source>From “{first}” to “{last}”</source>
      <translation>从“{first}”到“{last}”</translation>
    </message>
    <message>
      <source>For a named sheet each</source>
      <translation>给每人一份带姓名的作业</translation>
    </message>
    <message>
      <source>Variant</source>
      <translation>版本</translation>
    </message>
    <message>
      <source>Score, of {count}</source>
      <translation>得分（满分 {count}）</translation>
    </message>
    <message>
      <source>Slips</source>
      <translation>失误</translation>
    </message>
    <message>
      <source>Wrong answers</source>
      <translation>答错的题</translation>
    </message>
    <message>
      <source>Marks</source>
      <translation>成绩</translation>
    </message>
    <message>
      <source>To look at</source>
      <translation>需要留意</translation>
    </message>
    <message>
      <source>Add the chart to your lesson</source>
      <translation>把图表加入你的课</translation>
    </message>
    <message>
      <source>Save the marks…</source>
      <translation>保存成绩…</translation>
    </message>
    <message>
      <source>Another like it</source>
      <translation>再来一道</translation>
    </message>
    <message>
      <source>Next exercise ›</source>
      <translation>下一题 ›</translation>
    </message>
    <message>
      <source>{done} of {count} done</source>
      <translation>已完成 {done} / {count}</translation>
    </message>
    <message>
      <source>Exercise</source>
      <translation>练习题</translation>
    </message>
    <message>
      <source>The ? key does this too</source>
      <translation>也可以按 ? 键</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Not quite</source>
      <translation>还差一点</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>已取消。</translation>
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
      <source>File ▸ Import with preview lets you set how it is read.</source>
      <translation>可用“文件 ▸ 预览并导入”设置读取方式。</translation>
    </message>
    <message>
      <source>gdviz did not close properly last time. Open the work that was not saved?</source>
      <translation>gdviz 上次没有正常关闭。要打开未保存的内容吗？</translation>
    </message>
    <message>
      <source>Data and scenes</source>
      <translation>数据与场景</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>It is a changed copy of {name}.</source>
      <translation>它是 {name} 修改后的副本。</translation>
    </message>
    <message>
      <source>Go through it step by step: click here, or press ← and →</source>
      <translation>一步一步地看：点击这里，或按 ← 和 →</translation>
    </message>
    <message>
      <source>Twenty short lessons begin here</source>
      <translation>二十节小课从这里开始</translation>
    </message>
    <message>
      <source>Do your own numbers differ? Find out why here</source>
      <translation>你算出的数不一样？在这里找原因</translation>
    </message>
    <message>
      <source>Nothing in this file uses these columns: {names}.

Leave them out, so that nobody who gets the file can read them?</source>
      <translation>这个文件没有用到这些列：{names}。

要略去它们吗？这样拿到文件的人就看不到其中的内容。</translation>
    </message>
    <message>
      <source>{names} and {count} more</source>
      <translation>{names}，另有 {count} 列</translation>
    </message>
    <message>
      <source>Leave them out</source>
      <translation>略去</translation>
    </message>
    <message>
      <source>Keep them</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>These stay, because you edited them: {names}.</source>
      <translation>这些列你修改过，所以会保留：{names}。</translation>
    </message>
    <message>
      <source>Page {number} keeps its own data. {reason}</source>
      <translation>第 {number} 页保留原来的数据。{reason}</translation>
    </message>
    <message>
      <source>Undo brings the old data back.</source>
      <translation>撤销可以恢复原来的数据。</translation>
    </message>
    <message>
      <source>Computing…</source>
      <translation>正在计算…</translation>
    </message>
    <message>
      <source>More pages that keep theirs: {count}.</source>
      <translation>另有 {count} 页也保留原来的数据。</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Type to search the questions and the lessons</source>
      <translation>输入文字，搜索问题和课程</translation>
    </message>
    <message>
      <source>Ask about this run</source>
      <translation>就这次运行提问</translation>
    </message>
    <message>
      <source>Enter opens it, and Esc closes this list.</source>
      <translation>按 Enter 打开，按 Esc 关闭列表。</translation>
    </message>
    <message>
      <source>No question or page has those words.</source>
      <translation>没有问题或页面包含这些词。</translation>
    </message>
    <message>
      <source>There is no proof for this run. Type to search the lessons.</source>
      <translation>这次运行没有可用的说明。输入文字可搜索课程。</translation>
    </message>
    <message>
      <source>Your work is not protected against a crash, so save it soon.</source>
      <translation>目前无法为你的工作保存恢复副本，请尽快保存。</translation>
    </message>
    <message>
      <source>Your scene of “{name}” is not part of your lesson. Save it in a file of its own first?</source>
      <translation>“{name}”的场景不在你的课中。先把它单独保存为一个文件吗？</translation>
    </message>
    <message>
      <source>Your lesson and the scene on screen are saved in separate files. Which one now?</source>
      <translation>你的课和屏幕上的场景分别保存在不同的文件中。现在保存哪一个？</translation>
    </message>
    <message>
      <source>{name} has been changed in another window or program. Saving would overwrite that change.</source>
      <translation>{name} 已被另一个窗口或程序修改。保存会覆盖那些修改。</translation>
    </message>
    <message>
      <source>{file} also holds a scene of “{name}”, which no page shows. A lesson's file keeps only its pages. Save that scene in a file of its own?</source>
      <translation>{file} 中还有一个“{name}”的场景，没有任何页面显示它。课的文件只保存各个页面。要把这个场景单独保存为一个文件吗？</translation>
    </message>
    <message>
      <source>Save your lesson first?</source>
      <translation>先保存你的课吗？</translation>
    </message>
    <message>
      <source>Save your changes first?</source>
      <translation>要先保存更改吗？</translation>
    </message>
    <message>
      <source>The lesson</source>
      <translation>这节课</translation>
    </message>
    <message>
      <source>This scene</source>
      <translation>这个场景</translation>
    </message>
    <message>
      <source>Saved {name}, with this lesson added to your own</source>
      <translation>已保存 {name}，这节课已加入你的课</translation>
    </message>
    <message>
      <source>Saved {name}, with this page added to your lesson</source>
      <translation>已保存 {name}，这一页已加入你的课程</translation>
    </message>
    <message>
      <source>Saved {name}. Your lesson is not in it, and is not saved yet.</source>
      <translation>已保存 {name}。你的课不在其中，也还没有保存。</translation>
    </message>
    <message>
      <source>untitled</source>
      <translation>未命名</translation>
    </message>
    <message>
      <source>Overwrite</source>
      <translation>覆盖</translation>
    </message>
    <message>
      <source>The file no longer holds what you saved in it. Save your work again first?</source>
      <translation>文件中已不再是你保存的内容。要先重新保存吗？</translation>
    </message>
    <message>
      <source>untitled lesson</source>
      <translation>未命名的课</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>正在保存…</translation>
    </message>
    <message>
      <source>scene</source>
      <translation>场景</translation>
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
      <source>{name}.md</source>
      <translation>{name}.zh.md</translation>
    </message>
    <message>
      <source>The lesson's name</source>
      <translation>这节课的名称</translation>
    </message>
    <message>
      <source>Week</source>
      <translation>周次</translation>
    </message>
    <message>
      <source>Give the lesson a name.</source>
      <translation>请给这节课起个名称。</translation>
    </message>
    <message>
      <source>Drag pages to move them, or press Alt+← and Alt+→. Shift and Ctrl choose several. Ctrl+X, Ctrl+C and Ctrl+V cut, copy and paste. Enter opens a page.</source>
      <translation>拖动页面，或按 Alt+← 和 Alt+→ 来移动。按住 Shift 或 Ctrl 可以多选。Ctrl+X、Ctrl+C 和 Ctrl+V 是剪切、复制和粘贴。按 Enter 打开一页。</translation>
    </message>
    <message>
      <source>Start a lesson here…</source>
      <translation>从这里分出一节课…</translation>
    </message>
    <message>
      <source>Rename the lesson…</source>
      <translation>重命名这节课…</translation>
    </message>
    <message>
      <source>Duplicate</source>
      <translation>创建副本</translation>
    </message>
    <message>
      <source>New lesson…</source>
      <translation>新建一节课…</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Pages deleted: {count}. Undo brings them back.</source>
      <translation>已删除 {count} 页。撤销可以恢复。</translation>
    </message>
    <message>
      <source>Check its words</source>
      <translation>请检查文字</translation>
    </message>
    <message>
      <source>A page can have {limit} beats, and that would make {beats}. Go on with a new page.</source>
      <translation>一页最多 {limit} 个分步，这样会有 {beats} 个。请在新的一页继续。</translation>
    </message>
    <message>
      <source>The page with your points was added to your lesson.</source>
      <translation>含有你的数据点的这一页已加入你的课程。</translation>
    </message>
    <message>
      <source>Something went wrong, but your work is still here. Details: {path}</source>
      <translation>出了点问题，但你的内容还在。详情：{path}</translation>
    </message>
    <message>
      <source>gdviz cannot tell whether {name} is right.</source>
      <translation>gdviz 无法判断 {name} 是否正确。</translation>
    </message>
    <message>
      <source>It tried the usual shapes, and got farthest with this call:</source>
      <translation>gdviz 试过了常见的数组形状，其中最接近成功的调用是：</translation>
    </message>
    <message>
      <source>{name} is right: it descends J = {formula}.</source>
      <translation>{name} 是对的：它对 J = {formula} 做梯度下降。</translation>
    </message>
    <message>
      <source>Work out each row's loss, add them all up, and then divide, as the working does.</source>
      <translation>像演算中那样，先算出每一行的损失，全部加起来，再做除法。</translation>
    </message>
    <message>
      <source>It found no way to call {name}({parameters}).</source>
      <translation>gdviz 没有找到调用 {name}({parameters}) 的办法。</translation>
    </message>
    <message>
      <source>Use names such as X, y, w, b, theta, alpha and num_iters, and hand over any function that it takes as a parameter.</source>
      <translation>请使用 X、y、w、b、theta、alpha、num_iters 这类名字；如果它以别的函数为参数，请把那些函数也传进来。</translation>
    </message>
    <message>
      <source>It did not end. Give it a parameter for the number of steps.</source>
      <translation>它一直没有结束。请给它加一个表示步数的参数。</translation>
    </message>
    <message>
      <source>The J from {name}</source>
      <translation>{name} 返回的 J</translation>
    </message>
    <message>
      <source>{name} does not go with your J.</source>
      <translation>{name} 与你的 J 不匹配。</translation>
    </message>
    <message>
      <source>{name} is wrong.</source>
      <translation>{name} 有错。</translation>
    </message>
    <message>
      <source>{name} may be wrong.</source>
      <translation>{name} 可能有错。</translation>
    </message>
    <message>
      <source>{name} is right: it is J = {formula}.</source>
      <translation>{name} 是对的：它算的是 J = {formula}。</translation>
    </message>
    <message>
      <source>{name} is right, for J = {formula}.</source>
      <translation>{name} 是对的，对应 J = {formula}。</translation>
    </message>
    <message>
      <source>X must have a column of ones.</source>
      <translation>X 必须有一列全为 1。</translation>
    </message>
    <message>
      <source>y must be a column, of shape (m, 1).</source>
      <translation>y 必须是形状为 (m, 1) 的列向量。</translation>
    </message>
    <message>
      <source>X must have one example in each column.</source>
      <translation>X 必须每列一个样本。</translation>
    </message>
    <message>
      <source>The arrays must be of type np.matrix.</source>
      <translation>数组必须是 np.matrix 类型。</translation>
    </message>
    <message>
      <source>The classes must be −1 and 1.</source>
      <translation>类别必须是 −1 和 1。</translation>
    </message>
    <message>
      <source>The line has no intercept.</source>
      <translation>这条直线没有截距。</translation>
    </message>
    <message>
      <source>It was checked with one feature.</source>
      <translation>检查时只用了一个特征。</translation>
    </message>
    <message>
      <source>It was checked with all the rows in one batch.</source>
      <translation>检查时把所有行放在了同一批中。</translation>
    </message>
    <message>
      <source>It takes one step more than it is asked for.</source>
      <translation>它比要求的多走了一步。</translation>
    </message>
    <message>
      <source>It takes one step fewer than it is asked for.</source>
      <translation>它比要求的少走了一步。</translation>
    </message>
    <message>
      <source>gdviz tried other numbers in place of its {numbers}.</source>
      <translation>gdviz 把其中的 {numbers} 换成别的数做了测试。</translation>
    </message>
    <message>
      <source>It returns no θ, so gdviz read its variables.</source>
      <translation>它没有返回 θ，所以 gdviz 读取了它的变量。</translation>
    </message>
    <message>
      <source>gdviz set {names} for the check. Yours must suit your data.</source>
      <translation>检查时，{names} 由 gdviz 设定。你自己设的值必须与你的数据相符。</translation>
    </message>
    <message>
      <source>Write J and its gradient in the same convention.</source>
      <translation>J 和它的梯度要采用同一种约定。</translation>
    </message>
    <message>
      <source>It raised {error}</source>
      <translation>它抛出了 {error}</translation>
    </message>
    <message>
      <source>It returned {value}. That is no J, no gradient, and no θ from a start that can be repeated.</source>
      <translation>它返回了 {value}。这不是 J，不是梯度，也不是从可重复的起点得到的 θ。</translation>
    </message>
    <message>
      <source>If it is wrong: {fix}</source>
      <translation>如果确实有错：{fix}</translation>
    </message>
    <message>
      <source>{inputs}, from θ = {theta}</source>
      <translation>{inputs}，从 θ = {theta} 出发</translation>
    </message>
    <message>
      <source>It is right only for {rows} rows, or for {twice} if your J has no ½. Use len(y) in place of that number.</source>
      <translation>它只在数据有 {rows} 行时才正确；如果你的 J 没有 ½，则是 {twice} 行。请把这个数换成 len(y)。</translation>
    </message>
    <message>
      <source>It is right only for {rows} rows. Use len(y) in place of that number.</source>
      <translation>它只在数据有 {rows} 行时才正确。请把这个数换成 len(y)。</translation>
    </message>
    <message>
      <source>Its steps are right, but it stops early. Look at its test for stopping.</source>
      <translation>它的每一步都是对的，但提前停止了。请检查它的停止条件。</translation>
    </message>
    <message>
      <source>It is right for some x only, so it may centre x, or take a power of it.</source>
      <translation>它只对某些 x 正确，所以可能对 x 做了居中或求了幂。</translation>
    </message>
    <message>
      <source>Its steps on gdviz's tiny data are too small to show.</source>
      <translation>在 gdviz 的小数据上，它的步子太小，看不出变化。</translation>
    </message>
    <message>
      <source>It uses {names} from outside. Make each a parameter.</source>
      <translation>它用到了函数外部的 {names}。请把它们都改成参数。</translation>
    </message>
    <message>
      <source>gdviz had to guess what its parameters or its numbers mean.</source>
      <translation>它的参数或其中的数是什么意思，gdviz 只能猜测。</translation>
    </message>
    <message>
      <source>Its name suggests that it is not meant to be a cost, a gradient or a descent.</source>
      <translation>从名字看，它本来就不是代价函数、梯度或梯度下降。</translation>
    </message>
    <message>
      <source>Its code uses {names}, which plain gradient descent does not need. That may be on purpose.</source>
      <translation>它的代码用到了 {names}，普通梯度下降并不需要。这也许是有意的。</translation>
    </message>
    <message>
      <source>gdviz did not set {names}, which may change the result.</source>
      <translation>gdviz 没有设定 {names}，这可能影响结果。</translation>
    </message>
    <message>
      <source>gdviz does not know why its code has {numbers} written in it.</source>
      <translation>gdviz 不知道它的代码里为什么写着 {numbers}。</translation>
    </message>
    <message>
      <source>It treats some rows differently from others, so it may have another loss.</source>
      <translation>它对某些行的处理与其他行不同，所以可能用了别的损失函数。</translation>
    </message>
    <message>
      <source>If it takes more than one step, make the number of steps a parameter.</source>
      <translation>如果它不止走一步，请把步数改成参数。</translation>
    </message>
    <message>
      <source>Its first step is right. It may change α as it goes, or keep a momentum.</source>
      <translation>它的第一步是对的。它可能在途中改变了 α，或者用了动量。</translation>
    </message>
    <message>
      <source>Give your functions themselves, with no brackets: check_code(compute_cost).</source>
      <translation>请传入函数本身，不要加括号：check_code(compute_cost)。</translation>
    </message>
    <message>
      <source>Squared error of a sigmoid</source>
      <translation>Sigmoid 的平方误差</translation>
    </message>
    <message>
      <source>slope</source>
      <translation>斜率</translation>
    </message>
    <message>
      <source>The J from {cost} has a ½, so this has twice its slope. That only doubles α, and does no harm.</source>
      <translation>{cost} 算出的 J 带有 ½，所以这里的斜率是它的两倍。这只相当于把 α 加倍，并无妨碍。</translation>
    </message>
    <message>
      <source>gdviz read its result as ({order}). Your update must take it in that order.</source>
      <translation>gdviz 把它的结果理解为 ({order})。你的更新必须按这个顺序使用。</translation>
    </message>
    <message>
      <source>No usual convention gives its result, and no slip that gdviz knows.</source>
      <translation>常见的约定和 gdviz 已知的错误，都得不出它的结果。</translation>
    </message>
    <message>
      <source>In your code, {description}.</source>
      <translation>在你的代码中，{description}。</translation>
    </message>
    <message>
      <source>On {rows} rows it is off by a factor of {factor}.</source>
      <translation>数据有 {rows} 行时，它是正确值的 {factor} 倍。</translation>
    </message>
    <message>
      <source>It returns ({order}), but {update} uses them the other way round.</source>
      <translation>它返回的是 ({order})，但 {update} 把两者用反了。</translation>
    </message>
    <message>
      <source>Is the other value that it returns J? If so, that J is wrong.</source>
      <translation>它返回的另一个值是 J 吗？如果是，这个 J 不对。</translation>
    </message>
    <message>
      <source>Does your loop apply that to θ? If so, this is right.</source>
      <translation>你的循环会用它来更新 θ 吗？如果会，这就是对的。</translation>
    </message>
    <message>
      <source>Does X have a column of ones? If it has none, this is right.</source>
      <translation>X 有全为 1 的一列吗？如果没有，这样写就是对的。</translation>
    </message>
    <message>
      <source>It returns minus the gradient of J.</source>
      <translation>它返回的是 J 的负梯度。</translation>
    </message>
    <message>
      <source>It still leads to the minimum, but it has another constant than the J from {cost}.</source>
      <translation>它仍能通向最小值，但它的常数与 {cost} 算出的 J 不一致。</translation>
    </message>
    <message>
      <source>{cost} has a penalty, and this has none.</source>
      <translation>{cost} 有惩罚项，这个函数却没有。</translation>
    </message>
    <message>
      <source>It is right for one shape, but with the shapes below it compares every h(x) with every y.</source>
      <translation>它对某一种形状是对的，但在下面的形状下，它会把每个 h(x) 与每个 y 都比较一遍。</translation>
    </message>
    <message>
      <source>Do your h(x) and y have the same shape? If so, this is right.</source>
      <translation>你的 h(x) 和 y 形状相同吗？如果相同，这样写就是对的。</translation>
    </message>
    <message>
      <source>No usual convention for J gives its result.</source>
      <translation>J 的各种常见约定都得不出它的结果。</translation>
    </message>
    <message>
      <source>It takes only one step. See that it returns after the loop, and not inside it.</source>
      <translation>它只走了一步。请确认 return 写在循环之后，而不是循环里面。</translation>
    </message>
    <message>
      <source>It returns the change in θ, and not the new θ.</source>
      <translation>它返回的是 θ 的变化量，而不是新的 θ。</translation>
    </message>
    <message>
      <source>Every weight is in the penalty.</source>
      <translation>惩罚项包含了所有权重。</translation>
    </message>
    <message>
      <source>If your loop adds it, hand that over too.</source>
      <translation>如果你的循环是加上它，请把循环也传进来。</translation>
    </message>
    <message>
      <source>It is right by itself, but for another loss than that of {cost}.</source>
      <translation>它本身是对的，但对应的损失函数与 {cost} 的不同。</translation>
    </message>
    <message>
      <source>Hand over your cost function too, to be sure.</source>
      <translation>要想确定，请把你的代价函数也传进来。</translation>
    </message>
    <message>
      <source>It adds up the rows' slopes, and does not divide by their number.</source>
      <translation>它把各行的斜率加了起来，却没有除以行数。</translation>
    </message>
    <message>
      <source>The last θ is right, but its history has that same θ at every step.</source>
      <translation>最后的 θ 是对的，但它的记录里每一步都是这同一个 θ。</translation>
    </message>
    <message>
      <source>Does your update add it? If so, this is right.</source>
      <translation>你的更新是加上它吗？如果是，这样写就是对的。</translation>
    </message>
    <message>
      <source>Are they meant to go together?</source>
      <translation>它们本来是要配合使用的吗？</translation>
    </message>
    <message>
      <source>Its penalty has another constant than that of {cost}.</source>
      <translation>它的惩罚项的常数与 {cost} 的不同。</translation>
    </message>
    <message>
      <source>{name} has no effect. Is there meant to be a penalty?</source>
      <translation>{name} 没有起作用。本来应该有惩罚项吗？</translation>
    </message>
    <message>
      <source>Your update makes up for its constant.</source>
      <translation>你的更新抵消了它的常数。</translation>
    </message>
    <message>
      <source>Its two names are swapped, but your update makes up for that.</source>
      <translation>它的两个名字写反了，但你的更新又把它们换了回来。</translation>
    </message>
    <message>
      <source>{sum} + a penalty of {penalty}</source>
      <translation>{sum} + 惩罚项 {penalty}</translation>
    </message>
    <message>
      <source>undefined</source>
      <translation>无定义</translation>
    </message>
    <message>
      <source>Step {step}:</source>
      <translation>第 {step} 步：</translation>
    </message>
    <message>
      <source>Expected</source>
      <translation>正确值</translation>
    </message>
    <message>
      <source>Yours</source>
      <translation>你的</translation>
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
      <source>A history may have 100,000 lines, and 20 MB. Print every hundredth step.</source>
      <translation>记录最多 100,000 行、20 MB。请每一百步打印一次。</translation>
    </message>
    <message>
      <source>This is not a history of gradient descent. Print the step with J, the parameters or both.</source>
      <translation>这不是梯度下降的记录。请打印步数，以及 J、参数或两者。</translation>
    </message>
    <message>
      <source>ε inside the root</source>
      <translation>ε 在根号内</translation>
    </message>
    <message>
      <source>as in Keras</source>
      <translation>Keras 的写法</translation>
    </message>
    <message>
      <source>descent on the RMSE</source>
      <translation>对 RMSE 做梯度下降</translation>
    </message>
    <message>
      <source>Nesterov's form</source>
      <translation>Nesterov 形式</translation>
    </message>
    <message>
      <source>as in PyTorch</source>
      <translation>PyTorch 的写法</translation>
    </message>
    <message>
      <source>Divide the sum by the number of rows.</source>
      <translation>把总和除以样本数。</translation>
    </message>
    <message>
      <source>the gradient is a sum, so each step is {factor} times too long</source>
      <translation>梯度用的是总和，所以每一步都是应有长度的 {factor} 倍</translation>
    </message>
    <message>
      <source>Your gradient is a sum over the rows, and not a mean. Is your course's J a sum too?</source>
      <translation>你的梯度是对各行求和，而不是求平均。你的课程中 J 也是求和吗？</translation>
    </message>
    <message>
      <source>Look at the constant before the gradient's sum.</source>
      <translation>请检查梯度求和前面的常数。</translation>
    </message>
    <message>
      <source>each step is {factor} times as long as it should be</source>
      <translation>每一步都是应有长度的 {factor} 倍</translation>
    </message>
    <message>
      <source>The error is h(x) − y, and the update subtracts.</source>
      <translation>误差是 h(x) − y，更新时要做减法。</translation>
    </message>
    <message>
      <source>it climbs, because the update has the wrong sign</source>
      <translation>更新的符号反了，所以在往上爬</translation>
    </message>
    <message>
      <source>Compare your cost function with this one.</source>
      <translation>请把你的代价函数与这个比较。</translation>
    </message>
    <message>
      <source>θ is right, but the J that is printed is not</source>
      <translation>θ 是对的，但打印的 J 不对</translation>
    </message>
    <message>
      <source>Store a copy of θ at each step, and not the same array again.</source>
      <translation>每一步都保存 θ 的副本，不要反复保存同一个数组。</translation>
    </message>
    <message>
      <source>every line shows the same array</source>
      <translation>每一行显示的都是同一个数组</translation>
    </message>
    <message>
      <source>See that the loop applies the update and keeps its result, and that it is not 0: 1 // m is 0.</source>
      <translation>请确认循环执行了更新并保留了结果，而且更新量不是 0：1 // m 等于 0。</translation>
    </message>
    <message>
      <source>the gradient is never applied</source>
      <translation>梯度从未用于更新</translation>
    </message>
    <message>
      <source>Scale as your course does, or choose this scaling here.</source>
      <translation>请按课程的方式缩放，或在这里选择这种缩放。</translation>
    </message>
    <message>
      <source>it has another scaling: {scaling}</source>
      <translation>它用了另一种缩放：{scaling}</translation>
    </message>
    <message>
      <source>Start from floats.</source>
      <translation>用浮点数作为起点。</translation>
    </message>
    <message>
      <source>Update θ₀ too. Its x is 1.</source>
      <translation>θ₀ 也要更新。它对应的 x 是 1。</translation>
    </message>
    <message>
      <source>Add θ₀ to every prediction.</source>
      <translation>每个预测值都要加上 θ₀。</translation>
    </message>
    <message>
      <source>Leave θ₀ out of the penalty, in J and in its gradient.</source>
      <translation>在 J 及其梯度中，惩罚项都不应包含 θ₀。</translation>
    </message>
    <message>
      <source>Your penalty shrinks θ₀ too. Do you use PyTorch's weight_decay, which does that?</source>
      <translation>你的惩罚项也使 θ₀ 收缩。PyTorch 的 weight_decay 就是这样，你用的是它吗？</translation>
    </message>
    <message>
      <source>Pass the score through the sigmoid, before you subtract y.</source>
      <translation>先把得分代入 sigmoid，再减去 y。</translation>
    </message>
    <message>
      <source>Your h(x) has no sigmoid, although y is 0 or 1. Did you mean linear regression?</source>
      <translation>y 是 0 或 1，你的 h(x) 却没有经过 sigmoid。你本意是做线性回归吗？</translation>
    </message>
    <message>
      <source>Add up over all rows first, and then update once.</source>
      <translation>先对所有样本求和，再更新一次。</translation>
    </message>
    <message>
      <source>You update θ after each row. Did you mean stochastic descent?</source>
      <translation>你每处理一行就更新一次 θ。你本意是随机梯度下降吗？</translation>
    </message>
    <message>
      <source>Compute every slope before you change any parameter.</source>
      <translation>先算出所有斜率，再修改参数。</translation>
    </message>
    <message>
      <source>Update each parameter from itself, with its own slope.</source>
      <translation>每个参数都要从它自己的旧值出发，用它自己的斜率更新。</translation>
    </message>
    <message>
      <source>Give h(x) and y the same shape, before you subtract.</source>
      <translation>相减之前，让 h(x) 和 y 的形状相同。</translation>
    </message>
    <message>
      <source>Add the penalty's slope to that of every θ but θ₀.</source>
      <translation>除 θ₀ 外，每个参数的斜率都要加上惩罚项的斜率。</translation>
    </message>
    <message>
      <source>Set the sums to 0 at the top of every step.</source>
      <translation>每一步开始时把累加和清零。</translation>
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
      <source>Add each row's part with +=, and return only after the loop over the rows.</source>
      <translation>用 += 累加每一行的贡献，等各行的循环结束后再返回。</translation>
    </message>
    <message>
      <source>Subtract the step from the old θ: write -= in place of =.</source>
      <translation>要从旧的 θ 中减去这一步：把 = 写成 -=。</translation>
    </message>
    <message>
      <source>Compute the errors again inside the loop.</source>
      <translation>在循环内部重新计算误差。</translation>
    </message>
    <message>
      <source>J has only the last row in it</source>
      <translation>J 只计入了最后一行</translation>
    </message>
    <message>
      <source>J has only the first row in it</source>
      <translation>J 只计入了第一行</translation>
    </message>
    <message>
      <source>J squares the sum of the errors, and not each error</source>
      <translation>J 是对误差之和求平方，而不是对每个误差求平方</translation>
    </message>
    <message>
      <source>h(x) has no sigmoid</source>
      <translation>h(x) 没有经过 sigmoid</translation>
    </message>
    <message>
      <source>the errors form an m × m table, so every h(x) is compared with every y</source>
      <translation>误差成了 m × m 的表，每个 h(x) 都与每个 y 相减</translation>
    </message>
    <message>
      <source>θ₁ gets the update of θ₀, without its factor x</source>
      <translation>θ₁ 用了 θ₀ 的更新量，漏乘了 x</translation>
    </message>
    <message>
      <source>the update of θ₁ lacks its factor x</source>
      <translation>θ₁ 的更新少乘了 x</translation>
    </message>
    <message>
      <source>θ₀ is in the penalty</source>
      <translation>惩罚项包含了 θ₀</translation>
    </message>
    <message>
      <source>h(x) leaves θ₀ out</source>
      <translation>h(x) 漏掉了 θ₀</translation>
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
      <source>only the first row counts</source>
      <translation>只有第一行起了作用</translation>
    </message>
    <message>
      <source>only the last row counts</source>
      <translation>只有最后一行起了作用</translation>
    </message>
    <message>
      <source>the penalty is not in the gradient</source>
      <translation>梯度中没有惩罚项</translation>
    </message>
    <message>
      <source>θ is an array of integers, so each update loses its fraction</source>
      <translation>θ 是整数数组，每次更新都丢掉了小数部分</translation>
    </message>
    <message>
      <source>θ is updated inside the loop over the rows</source>
      <translation>θ 在遍历样本的循环内部被更新</translation>
    </message>
    <message>
      <source>θ₁ is updated from θ₀</source>
      <translation>θ₁ 是在 θ₀ 的基础上更新的</translation>
    </message>
    <message>
      <source>θ₀ is updated from θ₁</source>
      <translation>θ₀ 是在 θ₁ 的基础上更新的</translation>
    </message>
    <message>
      <source>θ₀ and θ₁ get each other's slopes</source>
      <translation>θ₀ 和 θ₁ 的斜率用反了</translation>
    </message>
    <message>
      <source>θ₀ gets the slope for θ₁</source>
      <translation>θ₀ 用了对 θ₁ 的斜率</translation>
    </message>
    <message>
      <source>the gradient of the start is used for every step</source>
      <translation>每一步都在用起点处的梯度</translation>
    </message>
    <message>
      <source>the gradient's sum carries over from the step before</source>
      <translation>梯度的累加和从上一步带了过来</translation>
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
      <source>every weight gets the sum of all their slopes</source>
      <translation>每个权重用的都是所有权重的斜率之和</translation>
    </message>
    <message>
      <source>θ₀ is never updated</source>
      <translation>θ₀ 从未被更新</translation>
    </message>
    <message>
      <source>θ is set to the step, and its old value is lost</source>
      <translation>θ 被直接设成了更新量，旧值丢失了</translation>
    </message>
    <message>
      <source>Forget ÷ m</source>
      <translation>忘了 ÷ m</translation>
    </message>
    <message>
      <source>The gradient is {rows} times too large</source>
      <translation>梯度成了应有的 {rows} 倍</translation>
    </message>
    <message>
      <source>Flip the sign</source>
      <translation>写反符号</translation>
    </message>
    <message>
      <source>Each step goes the opposite way</source>
      <translation>每一步都朝反方向走</translation>
    </message>
    <message>
      <source>One θ at a time</source>
      <translation>逐个更新 θ</translation>
    </message>
    <message>
      <source>Later slopes are taken in mid-step</source>
      <translation>后面的斜率是走到半步时求的</translation>
    </message>
    <message>
      <source>Forget × x</source>
      <translation>忘了 × x</translation>
    </message>
    <message>
      <source>Every parameter gets the slope of θ₀</source>
      <translation>每个参数用的都是 θ₀ 的斜率</translation>
    </message>
    <message>
      <source>Forget θ₀</source>
      <translation>忘了更新 θ₀</translation>
    </message>
    <message>
      <source>θ₀ never moves</source>
      <translation>θ₀ 始终不动</translation>
    </message>
    <message>
      <source>Overwrite θ</source>
      <translation>直接覆盖 θ</translation>
    </message>
    <message>
      <source>Each step throws the old θ away</source>
      <translation>每一步都丢掉了原来的 θ</translation>
    </message>
    <message>
      <source>Forget the sigmoid</source>
      <translation>忘了 sigmoid</translation>
    </message>
    <message>
      <source>It descends the squared error instead</source>
      <translation>下降的目标变成了平方误差</translation>
    </message>
    <message>
      <source>Forget the penalty</source>
      <translation>忘了惩罚项</translation>
    </message>
    <message>
      <source>Nothing shrinks the weights</source>
      <translation>权重不再收缩</translation>
    </message>
    <message>
      <source>Your result is right: it is the minimum of J</source>
      <translation>你的结果是对的：它就是 J 的最小值点</translation>
    </message>
    <message>
      <source>Your lines show no step on the way there. To have those checked, print the first few.</source>
      <translation>你的输出没有显示途中的任何一步。要检查这些步骤，请打印最初几步。</translation>
    </message>
    <message>
      <source>Right, as far as one line can show</source>
      <translation>就这一行来看，是对的</translation>
    </message>
    <message>
      <source>Your line is on the floor of the valley, along which every right run comes in to the minimum.</source>
      <translation>你的这一行位于谷底，正确的运行都沿着谷底走向最小值。</translation>
    </message>
    <message>
      <source>It is not there yet. To have your steps checked, print the first few.</source>
      <translation>它还没有到达。要检查你的步骤，请打印最初几步。</translation>
    </message>
    <message>
      <source>Your steps are right</source>
      <translation>你的每一步都是对的</translation>
    </message>
    <message>
      <source>Right, if your α is {alpha}</source>
      <translation>如果你的 α 是 {alpha}，那就是对的</translation>
    </message>
    <message>
      <source>Right, if your program has {guesses}</source>
      <translation>是对的，前提是你的程序采用：{guesses}</translation>
    </message>
    <message>
      <source>Your run is right</source>
      <translation>你的运行是对的</translation>
    </message>
    <message>
      <source>Your result is the minimum of J, if your program has {guesses}</source>
      <translation>你的结果就是 J 的最小值点，前提是你的程序采用：{guesses}</translation>
    </message>
    <message>
      <source>Your line is step {step}, but for rounding in the last digits.</source>
      <translation>除了最后几位的舍入误差，这一行正是第 {step} 步。</translation>
    </message>
    <message>
      <source>All {lines} lines agree, to the digits that you printed.</source>
      <translation>在你打印的位数内，全部 {lines} 行都一致。</translation>
    </message>
    <message>
      <source>All {lines} lines agree, but for rounding in the last digits.</source>
      <translation>除了最后几位的舍入误差，全部 {lines} 行都一致。</translation>
    </message>
    <message>
      <source>You print θ in original units. Here it is shown for the scaled data.</source>
      <translation>你打印的 θ 用的是原始单位。这里显示的是对应缩放后数据的值。</translation>
    </message>
    <message>
      <source>With J alone and an unknown start, a small slip can hide. Print the parameters too.</source>
      <translation>只有 J 而起点未知时，小错误可能看不出来。请把参数也打印出来。</translation>
    </message>
    <message>
      <source>If your program has another α, give it and check again.</source>
      <translation>如果你的程序用的是别的 α，请填上后再检查一次。</translation>
    </message>
    <message>
      <source>Your steps are right, if your program has {guesses}</source>
      <translation>你的每一步都是对的，前提是你的程序采用：{guesses}</translation>
    </message>
    <message>
      <source>Your line is step {step}, to the digits that you printed.</source>
      <translation>在你打印的位数内，这一行正是第 {step} 步。</translation>
    </message>
    <message>
      <source>That is for the parameters. Your J was not checked.</source>
      <translation>这只是就参数而言，你的 J 没有检查。</translation>
    </message>
    <message>
      <source>The result after the loop was not matched: paste it alone, with its step.</source>
      <translation>循环之后的结果没有对上：请单独粘贴它，并带上步数。</translation>
    </message>
    <message>
      <source>So does the result after them.</source>
      <translation>其后的结果也一致。</translation>
    </message>
    <message>
      <source>Some other numbers on those lines were not checked.</source>
      <translation>这些行中另有一些数没有检查。</translation>
    </message>
    <message>
      <source>No model of this table would print these numbers. See that it is your program's data.</source>
      <translation>这张表上的任何模型都不会打印出这些数。请确认它是你的程序所用的数据。</translation>
    </message>
    <message>
      <source>A right run overflows here too, before it shows enough to check its steps.</source>
      <translation>正确的运行在这里也会溢出，而溢出之前的内容还不足以检查各步。</translation>
    </message>
    <message>
      <source>The lines do not change. The run may have arrived, or be very slow, or never move.</source>
      <translation>各行没有变化。这次运行可能已经到达，可能非常慢，也可能根本没动。</translation>
    </message>
    <message>
      <source>A right run gives these numbers, but they show too little to rule a slip out.</source>
      <translation>正确的运行会得出这些数，但信息太少，还不能排除错误。</translation>
    </message>
    <message>
      <source>It would take too many steps to reach your lines.</source>
      <translation>要算到你的这些行，需要的步数太多。</translation>
    </message>
    <message>
      <source>gdviz cannot tell from these lines</source>
      <translation>仅凭这些输出，gdviz 无法判断</translation>
    </message>
    <message>
      <source>Start from zeros, use all the rows in each step, and print this for the first ten steps.</source>
      <translation>请从全零出发，每一步都用上所有行，并在前十步这样打印。</translation>
    </message>
    <message>
      <source>If your program has a penalty, momentum, a decaying α or batches, set those in the window or with options, and check again. Or have your functions themselves checked, in Python.</source>
      <translation>如果你的程序有惩罚项、动量、衰减的 α 或分批，请在窗口中或用选项设好，再检查一次。也可以在 Python 中直接检查你的函数。</translation>
    </message>
    <message>
      <source>It tried the usual choices for all that you did not state, and the slips that it knows. None gives your numbers, which does not make them wrong.</source>
      <translation>你没有说明的设置，gdviz 都试过了常见的选择，也试过了已知的错误。它们都得不出你的数，但这并不表示你算错了。</translation>
    </message>
    <message>
      <source>See that the data is your program's.</source>
      <translation>请确认数据与你的程序所用的一致。</translation>
    </message>
    <message>
      <source>The nearest run is shown.</source>
      <translation>这里显示的是最接近的运行。</translation>
    </message>
    <message>
      <source>Your lines are a right run with α = {found}, and not {stated}</source>
      <translation>你的输出是一次正确的运行，但 α = {found}，而不是 {stated}</translation>
    </message>
    <message>
      <source>See which α your program has, and what else its steps are multiplied by.</source>
      <translation>请看看你的程序用的是哪个 α，以及每一步还乘了什么。</translation>
    </message>
    <message>
      <source>Your lines are a right run, but from another start than you gave</source>
      <translation>你的输出是一次正确的运行，但起点与你给的不同</translation>
    </message>
    <message>
      <source>See where your program starts, and whether it goes on from an earlier run.</source>
      <translation>请看看你的程序从哪里出发，是不是接着上一次运行继续的。</translation>
    </message>
    <message>
      <source>The steps of {parameter} are {factor} times as long as α makes them</source>
      <translation>{parameter} 的步长是按 α 算出的 {factor} 倍</translation>
    </message>
    <message>
      <source>See what its slope is multiplied by.</source>
      <translation>请看看它的斜率乘了什么。</translation>
    </message>
    <message>
      <source>Your parameters are right, but the J beside them is not theirs</source>
      <translation>你的参数是对的，但旁边的 J 不是这组参数的 J</translation>
    </message>
    <message>
      <source>Print this for the first ten steps.</source>
      <translation>请在前十步打印这一行。</translation>
    </message>
    <message>
      <source>A shuffled run cannot be followed, since each program has its own shuffle.</source>
      <translation>打乱顺序的运行无法重现：每个程序打乱的方式都不同。</translation>
    </message>
    <message>
      <source>Give your α.</source>
      <translation>请给出你的 α。</translation>
    </message>
    <message>
      <source>That is right if it has an α of its own, and otherwise a slip.</source>
      <translation>如果它有自己单独的 α，这就是对的，否则就是错误。</translation>
    </message>
    <message>
      <source>Theirs is {cost}. Yours may be of other parameters or other rows, or have a slip.</source>
      <translation>这组参数的 J 是 {cost}。你打印的可能属于别的参数或别的数据行，也可能有错。</translation>
    </message>
    <message>
      <source>The data has missing values. gdviz leaves those rows out, and your program must too.</source>
      <translation>数据中有缺失值。gdviz 会略去这些行，你的程序也必须略去。</translation>
    </message>
    <message>
      <source>Even a right run diverges with your α.</source>
      <translation>用你的 α，即使正确的运行也会发散。</translation>
    </message>
    <message>
      <source>A program that shuffles, or keeps some rows for testing, cannot be followed.</source>
      <translation>如果程序打乱了顺序，或留出了一些行做测试，就无法重现。</translation>
    </message>
    <message>
      <source>A pass of several batches looks like a larger α too: give their size.</source>
      <translation>一轮中有多个批次时，看起来也像 α 更大：请给出批量大小。</translation>
    </message>
    <message>
      <source>gdviz cannot tell which of the two you meant.</source>
      <translation>gdviz 无法判断你想用的是哪一个。</translation>
    </message>
    <message>
      <source>Keras shuffles batches of {size} unless it is told otherwise.</source>
      <translation>Keras 默认会打乱顺序，每批 {size} 行。</translation>
    </message>
    <message>
      <source>Check it that way</source>
      <translation>按这种方式检查</translation>
    </message>
    <message>
      <source>The orange run has other settings than this check.</source>
      <translation>橙色运行的设置与这次检查的不同。</translation>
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
      <source>{cost} at step {step}</source>
      <translation>第 {step} 步的 {cost}</translation>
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
      <source>step</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>other</source>
      <translation>其他</translation>
    </message>
    <message>
      <source>not a number</source>
      <translation>非数</translation>
    </message>
    <message>
      <source>Lines read: {lines}.</source>
      <translation>已读取 {lines} 行。</translation>
    </message>
    <message>
      <source>Lines read: {lines}, as {roles}.</source>
      <translation>读取了 {lines} 行，每行依次是 {roles} 的值。</translation>
    </message>
    <message>
      <source>Only the last of {runs} whole runs was read.</source>
      <translation>共有 {runs} 次完整的运行，只读取了最后一次。</translation>
    </message>
    <message>
      <source>Numbers passed over: {samples}.</source>
      <translation>略过的数：{samples}。</translation>
    </message>
    <message>
      <source>Other lines passed over: {lines}.</source>
      <translation>另有 {lines} 行被跳过。</translation>
    </message>
    <message>
      <source>{reply}: check again with {options}</source>
      <translation>{reply}：加上 {options} 再检查一次</translation>
    </message>
    <message>
      <source>It is not there yet: J is {cost} at step {step}. It converges at step {end}, with J = {best}.</source>
      <translation>它还没有到达：第 {step} 步的 J 是 {cost}。它在第 {end} 步收敛，那时 J = {best}。</translation>
    </message>
    <message>
      <source>With z-scores and α = {alpha}, it would at step {step}.</source>
      <translation>若用 Z-score 且 α = {alpha}，第 {step} 步即可收敛。</translation>
    </message>
    <message>
      <source>What you number {theirs} is step {ours} here.</source>
      <translation>你编号为 {theirs} 的，在这里是第 {ours} 步。</translation>
    </message>
    <message>
      <source>It never settles because α is too large for this data.</source>
      <translation>它始终不收敛，因为 α 对这份数据来说太大了。</translation>
    </message>
    <message>
      <source>Here {formula}, which is not the number that you print.</source>
      <translation>这里 {formula}，它不是你打印的那个数。</translation>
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
      <source>Keep α below {limit}.</source>
      <translation>请让 α 小于 {limit}。</translation>
    </message>
    <message>
      <source>Or scale the features.</source>
      <translation>或者对特征进行缩放。</translation>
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
      <source>x divided by its largest value</source>
      <translation>x 除以其最大值</translation>
    </message>
    <message>
      <source>scaling to −1…1</source>
      <translation>缩放到 −1…1</translation>
    </message>
    <message>
      <source>x less its mean</source>
      <translation>x 减去其均值</translation>
    </message>
    <message>
      <source>absolute error</source>
      <translation>绝对误差</translation>
    </message>
    <message>
      <source>logistic regression</source>
      <translation>逻辑回归</translation>
    </message>
    <message>
      <source>Checked with {settings}, from {start}.</source>
      <translation>检查所用的设置：{settings}，起点 {start}。</translation>
    </message>
    <message>
      <source>the RMSE as its printed cost</source>
      <translation>把 RMSE 作为代价打印</translation>
    </message>
    <message>
      <source>float32 or estimated slopes</source>
      <translation>float32 或数值估计的梯度</translation>
    </message>
    <message>
      <source>a start other than 0</source>
      <translation>非零起点</translation>
    </message>
    <message>
      <source>y = “{y}” from x = “{x}”</source>
      <translation>由“{x}”预测“{y}”</translation>
    </message>
    <message>
      <source>the first {share} of the rows</source>
      <translation>前 {share} 的行</translation>
    </message>
    <message>
      <source>{share} held out</source>
      <translation>留出 {share}</translation>
    </message>
    <message>
      <source>degree {degree}</source>
      <translation>{degree} 次</translation>
    </message>
    <message>
      <source>no intercept</source>
      <translation>没有截距</translation>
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
      <source>no ½ in its gradient</source>
      <translation>不带 ½ 的梯度</translation>
    </message>
    <message>
      <source>just one step</source>
      <translation>只走一步</translation>
    </message>
    <message>
      <source>{count} steps</source>
      <translation>{count} 步</translation>
    </message>
    <message>
      <source>a line every {count} steps</source>
      <translation>每 {count} 步打印一行</translation>
    </message>
    <message>
      <source>{count} columns</source>
      <translation>{count} 列</translation>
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
      <source>y too</source>
      <translation>y 也缩放</translation>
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
      <source>Your run has left gradient descent by step {step}: {slip}</source>
      <translation>到第 {step} 步时，你的运行已偏离梯度下降：{slip}</translation>
    </message>
    <message>
      <source>Your run differs at step {step}, for no cause that gdviz knows</source>
      <translation>你的运行在第 {step} 步出现不同，gdviz 不知道原因</translation>
    </message>
    <message>
      <source>A right run would have moved by far more than your digits hide.</source>
      <translation>正确的运行会有明显的移动，远不是你打印的位数所能掩盖的。</translation>
    </message>
    <message>
      <source>Your steps are right, but your J is {factor} times the true one</source>
      <translation>你的每一步都是对的，但 J 是正确值的 {factor} 倍</translation>
    </message>
    <message>
      <source>Your run does not move: {slip}</source>
      <translation>你的运行没有移动：{slip}</translation>
    </message>
    <message>
      <source>Your run leaves gradient descent at step {step}: {slip}</source>
      <translation>你的运行在第 {step} 步偏离了梯度下降：{slip}</translation>
    </message>
    <message>
      <source>Print the first steps with more digits, and the gradient too, to tell them apart.</source>
      <translation>要区分它们，请用更多位数打印最初几步，并打印梯度。</translation>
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
      <source>Your update of {parameter} is wrong</source>
      <translation>你对 {parameter} 的更新有错</translation>
    </message>
    <message>
      <source>More than one of its terms is off, so look at what each error is multiplied by.</source>
      <translation>其中不止一项有偏差，请检查每个误差乘的是什么。</translation>
    </message>
    <message>
      <source>It is no slip if your α is {alpha}.</source>
      <translation>如果你的 α 是 {alpha}，这就不是错误。</translation>
    </message>
    <message>
      <source>There is a second slip: {slip}. The two reproduce every line that you printed.</source>
      <translation>还有第二处错误：{slip}。这两处错误合起来，能重现你打印的每一行。</translation>
    </message>
    <message>
      <source>Your lines are just what comes out if {slip}.</source>
      <translation>以下情况恰好会打印出你的结果：{slip}。</translation>
    </message>
    <message>
      <source>That one change reproduces every θ that you printed. Your other numbers were passed over.</source>
      <translation>仅这一处改动就能重现你打印的每个 θ。其他的数已略过。</translation>
    </message>
    <message>
      <source>That one change reproduces every line that you printed ({lines}).</source>
      <translation>仅这一处改动就能重现你打印的每一行（共 {lines} 行）。</translation>
    </message>
    <message>
      <source>Your steps are right, but the J that you print is not</source>
      <translation>你的每一步都是对的，但打印的 J 不对</translation>
    </message>
    <message>
      <source>It is no slip if your course has {formula}.</source>
      <translation>如果你的课程用的是 {formula}，这就不是错误。</translation>
    </message>
    <message>
      <source>It is no slip if your line is meant to go through the origin.</source>
      <translation>如果你的直线本就该过原点，这就不是错误。</translation>
    </message>
    <message>
      <source>It is no slip if you meant stochastic descent.</source>
      <translation>如果你本意就是随机梯度下降，这就不是错误。</translation>
    </message>
    <message>
      <source>It is no slip if you use PyTorch's weight_decay.</source>
      <translation>如果你用的是 PyTorch 的 weight_decay，这就不是错误。</translation>
    </message>
    <message>
      <source>Another parameter's update is right at every step, so the data and α are too.</source>
      <translation>另一个参数的更新每一步都正确，所以数据和 α 也没有问题。</translation>
    </message>
    <message>
      <source>Your run is not gradient descent: it runs away</source>
      <translation>你的运行不是梯度下降：它越跑越远</translation>
    </message>
    <message>
      <source>Compare your update with this one.</source>
      <translation>请把你的更新与这个比较。</translation>
    </message>
    <message>
      <source>Each of its steps is {factor} times as long as it should be.</source>
      <translation>它的每一步都是应有长度的 {factor} 倍。</translation>
    </message>
    <message>
      <source>It is off by the same amount at every step, so look at the term that has y.</source>
      <translation>它每一步的偏差都相同，请检查含 y 的那一项。</translation>
    </message>
    <message>
      <source>It is off by a multiple of {parameter}, so look at the term that has that.</source>
      <translation>它的偏差与 {parameter} 成正比，请检查含这个参数的那一项。</translation>
    </message>
    <message>
      <source>It depends on your course</source>
      <translation>这取决于你的课程</translation>
    </message>
    <message>
      <source>If the answer is no: {fix}</source>
      <translation>如果不是：{fix}</translation>
    </message>
    <message>
      <source>Every θ that you printed agrees.</source>
      <translation>你打印的每个 θ 都一致。</translation>
    </message>
    <message>
      <source>Its steps all go one way, and grow ever faster. No descent does that with so small an α.</source>
      <translation>它的每一步都朝同一个方向，而且增大得越来越快。α 这么小时，梯度下降不会这样。</translation>
    </message>
    <message>
      <source>You have stated all that could make a right run differ.</source>
      <translation>凡是可能让正确的运行有所不同的设置，你都已经说明了。</translation>
    </message>
    <message>
      <source>The term that has y is right, so look at h(x).</source>
      <translation>含 y 的那一项是对的，请检查 h(x)。</translation>
    </message>
    <message>
      <source>Your lines are right in some courses, and a slip in others.</source>
      <translation>你的输出在有些课程中是对的，在另一些课程中则是错误。</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>No</source>
      <translation>否</translation>
    </message>
    <message>
      <source>Column “{name}” was not used. {flaw}</source>
      <translation>未使用“{name}”列。{flaw}</translation>
    </message>
    <message>
      <source>Read sheet “{name}”; --sheet chooses another.</source>
      <translation>已读取工作表“{name}”；可用 --sheet 另选。</translation>
    </message>
    <message>
      <source>y is “{name}”; --y chooses another. Other columns of two classes: {names}.</source>
      <translation>y 是“{name}”；可用 --y 另选一列。其他含两个类别的列：{names}。</translation>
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
      <source>A function may have 40 levels of nesting at most. Each factor of a product counts as one.</source>
      <translation>函数最多嵌套 40 层。乘积中的每个因子算作一层。</translation>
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
      <translation>动量</translation>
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
      <source>it may be open in another program, such as Excel. Close it there, and try again</source>
      <translation>它可能正被 Excel 等其他程序打开。请先在那里关闭，再试一次</translation>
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
      <source>Only a run on data can be checked, and not one on a function.</source>
      <translation>只能检查基于数据的运行，不能检查函数上的运行。</translation>
    </message>
    <message>
      <source>Open the data that your program used, before you check its run.</source>
      <translation>检查之前，请先打开你的程序所用的数据。</translation>
    </message>
    <message>
      <source>Name one setting to compare, such as “degree” or “alpha=0.01,0.1,1”.</source>
      <translation>请指定一项要比较的设置，例如“degree”或“alpha=0.01,0.1,1”。</translation>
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
      <source>An animation can be as large as 3840×2160 at most.</source>
      <translation>动画最大为 3840×2160。</translation>
    </message>
    <message>
      <source>MP4 needs the package av. To add it, run: {command}</source>
      <translation>导出 MP4 需要 av 包。请运行：{command}</translation>
    </message>
    <message>
      <source>This installed copy cannot write MP4. Export a GIF, which PowerPoint and Keynote also play.</source>
      <translation>安装版不能导出 MP4。请导出 GIF，PowerPoint 和 Keynote 同样可以播放。</translation>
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
      <source>The gradient here is {gradient} and α is {alpha_now}. Mark where the next step will land.</source>
      <translation>此处的梯度是 {gradient}，α 是 {alpha_now}。请标出你认为下一步会落到的位置。</translation>
    </message>
    <message>
      <source>{path} is in the way, and is not gdviz's homework. Move it, or choose another folder.</source>
      <translation>{path} 已经存在，而且不是 gdviz 生成的作业。请把它移走，或者另选一个文件夹。</translation>
    </message>
    <message>
      <source>{path} may hold a class's answers. Move it, or choose another folder.</source>
      <translation>{path} 里可能有全班的答案。请把它移走，或另选一个文件夹。</translation>
    </message>
    <message>
      <source>Give fractions, or round to two decimals.</source>
      <translation>可写分数，或保留两位小数。</translation>
    </message>
    <message>
      <source>Gradient descent: solutions</source>
      <translation>梯度下降：解答</translation>
    </message>
    <message>
      <source>Gradient descent: homework</source>
      <translation>梯度下降：作业</translation>
    </message>
    <message>
      <source>Variant {number}</source>
      <translation>版本 {number}</translation>
    </message>
    <message>
      <source>Name:</source>
      <translation>姓名：</translation>
    </message>
    <message>
      <source>page {number} of {count}</source>
      <translation>第 {number} 页，共 {count} 页</translation>
    </message>
    <message>
      <source>en</source>
      <translation>zh</translation>
    </message>
    <message>
      <source>There is no lesson “{name}”. The lessons are: {names}.</source>
      <translation>没有“{name}”这一课。现有的课：{names}。</translation>
    </message>
    <message>
      <source>It is damaged, or not a PDF. Export your slides as a PDF again.</source>
      <translation>文件已损坏，或者不是 PDF。请重新把幻灯片导出为 PDF。</translation>
    </message>
    <message>
      <source>A deck can have {most} MB. Export it with smaller pictures.</source>
      <translation>一份幻灯片最多 {most} MB。请用较小的图片重新导出。</translation>
    </message>
    <message>
      <source>It has {count} pages, and a deck can have {most}.</source>
      <translation>它有 {count} 页，而一份幻灯片最多 {most} 页。</translation>
    </message>
    <message>
      <source>The deck has no slide {number}.</source>
      <translation>这份幻灯片没有第 {number} 张。</translation>
    </message>
    <message>
      <source>It is locked. Save a copy without the password, and open that.</source>
      <translation>文件已加密。请另存一份不带密码的副本，再打开它。</translation>
    </message>
    <message>
      <source>page {number}</source>
      <translation>第 {number} 页</translation>
    </message>
    <message>
      <source>The file has no pages.</source>
      <translation>文件中没有页面。</translation>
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
      <source>Cannot put {path} back. It is now {other}.</source>
      <translation>无法把 {path} 放回原处。它现在是 {other}。</translation>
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
      <source>Row {row} should hold {width} numbers: {line}</source>
      <translation>第 {row} 行应有 {width} 个数：{line}</translation>
    </message>
    <message>
      <source>There is no deck “{name}”.</source>
      <translation>没有名为“{name}”的幻灯片。</translation>
    </message>
    <message>
      <source>It is not written in Base64.</source>
      <translation>它不是 Base64 编码。</translation>
    </message>
    <message>
      <source>There is no data set “{name}”.</source>
      <translation>没有“{name}”这个数据集。</translation>
    </message>
    <message>
      <source>Choose a picture or a slide, not both.</source>
      <translation>图片和幻灯片只能选一个。</translation>
    </message>
    <message>
      <source>There is no landscape “{name}”.</source>
      <translation>没有“{name}”这种山地。</translation>
    </message>
    <message>
      <source>Choose a landscape or a function, not both.</source>
      <translation>地形和函数只能二选一。</translation>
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
      <source>Put * before the right answer.</source>
      <translation>请在正确答案前加上 *。</translation>
    </message>
    <message>
      <source>An answer cannot have a formula. Type its symbols as they are, such as θ₁².</source>
      <translation>答案里不能有公式。请直接输入符号，如 θ₁²。</translation>
    </message>
    <message>
      <source>Only the first {count} answers are shown.</source>
      <translation>只显示前 {count} 个答案。</translation>
    </message>
    <message>
      <source>{name} names no number, so it stays as it is.</source>
      <translation>{name} 不对应任何数值，将原样显示。</translation>
    </message>
    <message>
      <source>Week {week} already has a lesson of this name.</source>
      <translation>第 {week} 周已经有同名的课。</translation>
    </message>
    <message>
      <source>With your data</source>
      <translation>换成你的数据</translation>
    </message>
    <message>
      <source>There are {m} examples.</source>
      <translation>共有 {m} 个样本。</translation>
    </message>
    <message>
      <source>x is scaled.</source>
      <translation>x 已缩放。</translation>
    </message>
    <message>
      <source>It checks a printout, which belongs to its own data.</source>
      <translation>它检查的输出只对应原来的数据。</translation>
    </message>
    <message>
      <source>It needs {count} columns for x.</source>
      <translation>它需要 {count} 列作为 x。</translation>
    </message>
    <message>
      <source>It needs a y of two classes.</source>
      <translation>它需要只有两个类别的 y。</translation>
    </message>
    <message>
      <source>The table is too large for its degree.</source>
      <translation>对于它的次数来说，这个表格太大了。</translation>
    </message>
    <message>
      <source>The first beat cannot change a setting: put it in the page's scene.</source>
      <translation>第一个分步不能改变设置：请把它写在页面的 scene 中。</translation>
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
      <source>{cost} per row</source>
      <translation>每行 {cost}</translation>
    </message>
    <message>
      <source>The step</source>
      <translation>当前步数</translation>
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
      <source>J per training row, without the penalty</source>
      <translation>训练集上每行的 J，不含惩罚项</translation>
    </message>
    <message>
      <source>J per held-out row</source>
      <translation>验证集上每行的 J</translation>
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
      <source>In J's steepest direction, each step jumps past ★, and lands {times} times as far from it. The purple bars show that distance, with the far side below 0.</source>
      <translation>在 J 最陡的方向上，每一步都越过 ★，落点到它的距离是原来的 {times} 倍。紫色条形表示这个距离，在另一侧时画在 0 以下。</translation>
    </message>
    <message>
      <source>At a distance d from ★, the slope that way is {curvature} × d. That multiple is J's curvature. A step takes away α × slope, so it multiplies d by {working}.</source>
      <translation>离 ★ 的距离为 d 时，这个方向的斜率是 {curvature} × d，这个系数就是 J 的曲率。每一步减去 α × 斜率，所以 d 要乘上的倍数是 {working}。</translation>
    </message>
    <message>
      <source>Here α is {alpha}, from the same start. {verdict}.</source>
      <translation>这里 α 是 {alpha}，起点不变。{verdict}。</translation>
    </message>
    <message>
      <source>To keep that factor above −1, α must be below 2 / {curvature} ≈ {limit}.</source>
      <translation>要让这个倍数大于 −1，α 必须小于 2 / {curvature} ≈ {limit}。</translation>
    </message>
    <message>
      <source>A negative factor means the other side, every time.</source>
      <translation>倍数为负，就意味着每次都跳到另一侧。</translation>
    </message>
    <message>
      <source>In the flattest direction, each step multiplies the distance from ★ by {working}. Halving it takes {steps} steps.</source>
      <translation>在最平缓的方向上，每一步把到 ★ 的距离乘以 {working}。距离减半需要 {steps} 步。</translation>
    </message>
    <message>
      <source>Why does it diverge?</source>
      <translation>为什么会发散？</translation>
    </message>
    <message>
      <source>Why does it never settle?</source>
      <translation>为什么总也停不下来？</translation>
    </message>
    <message>
      <source>Why does it zigzag?</source>
      <translation>为什么走之字形？</translation>
    </message>
    <message>
      <source>Why is it so slow?</source>
      <translation>为什么这么慢？</translation>
    </message>
    <message>
      <source>Below the limit, the same swings die away</source>
      <translation>α 低于上限时，同样的摆动会逐渐消失</translation>
    </message>
    <message>
      <source>This method is stable only while α × curvature is below {most}. In its steepest direction J has curvature {curvature}, so α must be below {limit}.</source>
      <translation>只有 α × 曲率小于 {most} 时，这种方法才稳定。J 在最陡方向上的曲率是 {curvature}，所以 α 必须小于 {limit}。</translation>
    </message>
    <message>
      <source>It diverges because each step overshoots by more than the last</source>
      <translation>发散，是因为每一步都比上一步冲得更远</translation>
    </message>
    <message>
      <source>It never settles because each step overshoots as much as the last</source>
      <translation>停不下来，是因为每一步都和上一步冲得一样远</translation>
    </message>
    <message>
      <source>It zigzags because one α has to serve a steep direction and a flat one</source>
      <translation>走之字形，是因为一个 α 要同时应付一陡一缓两个方向</translation>
    </message>
    <message>
      <source>It zigzags because each step goes past ★</source>
      <translation>走之字形，是因为每一步都越过了 ★</translation>
    </message>
    <message>
      <source>It is slow because the floor of the valley is nearly flat</source>
      <translation>慢，是因为谷底几乎是平的</translation>
    </message>
    <message>
      <source>And α must stay below {limit}, or the steep direction diverges.</source>
      <translation>而 α 又必须小于 {limit}，否则陡的方向会发散。</translation>
    </message>
    <message>
      <source>J falls at first, since the other directions still improve.</source>
      <translation>J 起初还在下降，因为其他方向仍在改善。</translation>
    </message>
    <message>
      <source>The steeper J is, the smaller α must be</source>
      <translation>J 越陡，α 就必须越小</translation>
    </message>
    <message>
      <source>A step overshoots once α × curvature is above 1</source>
      <translation>α × 曲率一超过 1，就会冲过头</translation>
    </message>
    <message>
      <source>With α below half its limit, no step overshoots</source>
      <translation>α 不到上限的一半时，没有一步会冲过头</translation>
    </message>
    <message>
      <source>It diverges because its swings past ★ grow</source>
      <translation>发散，是因为越过 ★ 的摆动越来越大</translation>
    </message>
    <message>
      <source>It is slow because α is small</source>
      <translation>慢，是因为 α 太小</translation>
    </message>
    <message>
      <source>A larger α gets further in the same steps</source>
      <translation>α 大一些，同样的步数就走得更远</translation>
    </message>
    <message>
      <source>Z-scores make the bowl rounder, so one α suits its directions better</source>
      <translation>Z 分数让碗更圆，一个 α 就更能兼顾各个方向</translation>
    </message>
    <message>
      <source>The steepest direction curved {before} times as much as the flattest. Now that ratio is {after}. Here α is {alpha}, from the same line. {verdict}.</source>
      <translation>最陡方向的曲率原来是最平缓方向的 {before} 倍，现在是 {after} 倍。这里 α 是 {alpha}，从同一条直线出发。{verdict}。</translation>
    </message>
    <message>
      <source>Scaling helps because one α must suit every direction</source>
      <translation>缩放有用，是因为一个 α 必须适合所有方向</translation>
    </message>
    <message>
      <source>Unscaled, the steep direction holds α back, and the flat one lags</source>
      <translation>不缩放时，陡的方向限制了 α，平缓的方向就跟不上</translation>
    </message>
    <message>
      <source>The same {steps} steps of plain descent from one line, each with a good α. Unscaled, J curves {before} times as much in its steepest direction as in its flattest. With z-scores, that ratio is {after}.</source>
      <translation>从同一条直线出发，各用合适的 α 做普通梯度下降，走 {steps} 步。不缩放时，J 在最陡方向的曲率是最平缓方向的 {before} 倍；用 Z 分数后是 {after} 倍。</translation>
    </message>
    <message>
      <source>J's curvature along a weight grows with the square of its x, so a large, tiny or off-centre x makes a narrow valley. Its steep side keeps α below {limit}. With α at {alpha}, the floor is slow.</source>
      <translation>J 沿某个权重的曲率随对应 x 的平方增长，所以 x 太大、太小或偏离 0，都会造成狭窄的山谷。陡峭的谷壁要求 α 小于 {limit}。α 只有 {alpha} 时，沿谷底就走得很慢。</translation>
    </message>
    <message>
      <source>Why scale the features?</source>
      <translation>为什么要缩放特征？</translation>
    </message>
    <message>
      <source>Scaling is meant to make the bowl rounder. On this data it gains little</source>
      <translation>缩放是为了让碗更圆。在这份数据上，它的作用不大</translation>
    </message>
    <message>
      <source>Scaling makes the bowl rounder, but from this start it gains little</source>
      <translation>缩放让碗更圆，但从这个起点出发，作用不大</translation>
    </message>
    <message>
      <source>Why is this code wrong?</source>
      <translation>这段代码错在哪里？</translation>
    </message>
    <message>
      <source>J is a mean, so its slopes are means too</source>
      <translation>J 是平均值，所以它的斜率也是平均值</translation>
    </message>
    <message>
      <source>A sum grows with the number of rows. The gradient keeps its direction, but is that much longer.</source>
      <translation>求和会随行数增大。梯度的方向不变，长度却大了这么多倍。</translation>
    </message>
    <message>
      <source>The gradient points uphill</source>
      <translation>梯度指向上坡</translation>
    </message>
    <message>
      <source>Descent subtracts, so as to go the opposite way. Adding makes it climb.</source>
      <translation>梯度下降用减法，才能朝相反的方向走。用加法就成了爬坡。</translation>
    </message>
    <message>
      <source>Every part of the gradient must be taken at the same point</source>
      <translation>梯度的每个分量都必须在同一点求出</translation>
    </message>
    <message>
      <source>One at a time is another method. It may arrive too, even sooner, but by other numbers.</source>
      <translation>逐个更新是另一种方法。它也可能到达，甚至更快，但途中的数值不同。</translation>
    </message>
    <message>
      <source>A weight acts on h(x) through its own x</source>
      <translation>权重通过它自己的 x 影响 h(x)</translation>
    </message>
    <message>
      <source>So its slope needs each error times that x. Only θ₀ takes the errors as they are.</source>
      <translation>所以它的斜率要用每个误差乘以那个 x。只有 θ₀ 直接使用误差。</translation>
    </message>
    <message>
      <source>θ₀ must be learnt, like any other parameter</source>
      <translation>θ₀ 和其他参数一样，也需要学习</translation>
    </message>
    <message>
      <source>Left alone, it stays at its start, however wrong that is.</source>
      <translation>不更新它，它就停在起点，不管那有多不合适。</translation>
    </message>
    <message>
      <source>The gradient says how to change θ, and not what θ should be</source>
      <translation>梯度说的是 θ 该怎么变，而不是 θ 该是多少</translation>
    </message>
    <message>
      <source>A step must start from the old θ. This code forgets where it was.</source>
      <translation>每一步都必须从旧的 θ 出发。这段代码忘了自己原来在哪里。</translation>
    </message>
    <message>
      <source>Without the sigmoid, h(x) is no probability</source>
      <translation>没有 sigmoid，h(x) 就不是概率</translation>
    </message>
    <message>
      <source>The errors are then those of another cost, so the steps head for its minimum.</source>
      <translation>这时的误差属于另一个代价函数，所以会走向那个函数的最小值。</translation>
    </message>
    <message>
      <source>The penalty is part of J, so its slope is part of the gradient</source>
      <translation>惩罚项是 J 的一部分，它的斜率也就是梯度的一部分</translation>
    </message>
    <message>
      <source>Without that part, the steps are those of λ = 0.</source>
      <translation>少了这一部分，每一步就和 λ = 0 时一样。</translation>
    </message>
    <message>
      <source>At step 0 the largest error, {error}, is {share} of all the errors' sizes, and {squared_share} of all their squares.</source>
      <translation>第 0 步时最大的误差是 {error}，它占全部误差绝对值的 {share}，占全部平方的 {squared_share}。</translation>
    </message>
    <message>
      <source>No square is negative, so errors cannot cancel.</source>
      <translation>平方不会是负数，所以误差不能互相抵消。</translation>
    </message>
    <message>
      <source>The loss of a square flattens as the error shrinks, so the steps slow down by themselves. The absolute error is as steep beside 0 as far away, so a fixed α keeps overshooting.</source>
      <translation>误差越小，平方损失就越平缓，所以步子会自己变小。绝对误差在 0 附近和在远处一样陡，所以固定的 α 会不断冲过头。</translation>
    </message>
    <message>
      <source>Why square the errors?</source>
      <translation>为什么要把误差平方？</translation>
    </message>
    <message>
      <source>An error twice as large counts four times as much.</source>
      <translation>误差大一倍，分量就是四倍。</translation>
    </message>
    <message>
      <source>Squares make the large errors count most</source>
      <translation>平方让大误差的分量最重</translation>
    </message>
    <message>
      <source>Squares also give J a smooth bottom, where descent can settle</source>
      <translation>平方还让 J 的底部光滑，下降才能停稳</translation>
    </message>
    <message>
      <source>α stays at {alpha}. But each step, whose length is plotted, is α times the gradient. That shrinks from {first} at the start to {last} at step {step}.</source>
      <translation>α 始终是 {alpha}。但每一步（图中画的是它的长度）是 α 乘以梯度，而梯度从起点的 {first} 缩小到第 {step} 步的 {last}。</translation>
    </message>
    <message>
      <source>Along the contour J does not change, so no part of a step is spent there. Straight across it, J falls fastest: at step {step}, by {rate} for each unit moved.</source>
      <translation>沿着等高线 J 不变，所以步子不会花在那个方向上。垂直穿过它时 J 下降最快：在第 {step} 步，每移动一个单位下降 {rate}。</translation>
    </message>
    <message>
      <source>At first J is {before}, and the step sets off the right way. With α = {alpha} it goes on past the bottom, up to {higher}. With α = {shorter} it stops at {lower}.</source>
      <translation>起初 J 是 {before}，出发的方向没有错。α = {alpha} 时，这一步越过谷底，升到 {higher}；α = {shorter} 时，它停在 {lower}。</translation>
    </message>
    <message>
      <source>This loop changes one parameter before it finds the slope for the next. The right code finds the whole gradient first.</source>
      <translation>这个循环先改了一个参数，才去求下一个参数的斜率。正确的代码先求出整个梯度。</translation>
    </message>
    <message>
      <source>Together, the step follows the gradient to {together}. One at a time, the later parameters are worked out after {first} has moved, and it lands on {one_by_one}.</source>
      <translation>同时更新时，这一步按梯度走到 {together}。逐个更新时，后面的参数是在 {first} 变了之后才算的，于是落在 {one_by_one}。</translation>
    </message>
    <message>
      <source>The step from step {step} sees {rows} of the {m} rows, and goes downhill for those. That is {angle}° from the way down for all the rows. Beyond 90°, J rises.</source>
      <translation>从第 {step} 步出发的这一步只看到 {m} 行中的 {rows} 行，对它们来说是下坡。这与全部数据的下坡方向相差 {angle}°。超过 90°，J 就会上升。</translation>
    </message>
    <message>
      <source>Why do the steps shrink, if α is fixed?</source>
      <translation>α 不变，步子为什么越来越小？</translation>
    </message>
    <message>
      <source>Why does a step cross the contour squarely?</source>
      <translation>为什么每一步都垂直穿过等高线？</translation>
    </message>
    <message>
      <source>Why does this step land higher?</source>
      <translation>为什么这一步落得更高？</translation>
    </message>
    <message>
      <source>Why update all the parameters together?</source>
      <translation>为什么要同时更新所有参数？</translation>
    </message>
    <message>
      <source>Why can a batch go uphill?</source>
      <translation>为什么一个批次会走上坡？</translation>
    </message>
    <message>
      <source>The steepest way down crosses the contour squarely</source>
      <translation>最陡的下坡方向与等高线垂直</translation>
    </message>
    <message>
      <source>The steps shrink because the ground gets flatter</source>
      <translation>步子变小，是因为地面越来越平</translation>
    </message>
    <message>
      <source>It lands higher because the gradient holds only close by</source>
      <translation>落得更高，是因为梯度只在近处才准</translation>
    </message>
    <message>
      <source>In code, the slip is a loop over the parameters</source>
      <translation>在代码里，这个错误就是对参数逐个循环</translation>
    </message>
    <message>
      <source>A batch can lead uphill because it sees only its own rows</source>
      <translation>批次会带错方向，是因为它只看到自己的那几行</translation>
    </message>
    <message>
      <source>Your turn</source>
      <translation>轮到你了</translation>
    </message>
    <message>
      <source>Where will the next step land?</source>
      <translation>下一步会落在哪里？</translation>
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
      <source>Here α is {alpha}. {verdict}.</source>
      <translation>这里 α 是 {alpha}。{verdict}。</translation>
    </message>
    <message>
      <source>Here {θ} = {theta}, and J = {cost}.</source>
      <translation>这里 {θ} = {theta}，J = {cost}。</translation>
    </message>
    <message>
      <source>At degree {degree} and λ = {lambda}, training J is {training_cost} and held-out J is {held_out_cost}.</source>
      <translation>次数为 {degree}、λ = {lambda} 时，训练集上的 J 是 {training_cost}，验证集上的 J 是 {held_out_cost}。</translation>
    </message>
    <message>
      <source>The history must have the same count of numbers at every step, and not be empty.</source>
      <translation>记录不能为空，且每一步的数的个数必须相同。</translation>
    </message>
    <message>
      <source>No points yet. Click on the data plot to add some.</source>
      <translation>还没有点。请在数据图上单击来添加。</translation>
    </message>
    <message>
      <source>Your numbers beside the expected ones, and what to change.</source>
      <translation>你的数值与预期数值的对照，以及需要修改之处。</translation>
    </message>
    <message>
      <source>Your numbers</source>
      <translation>你的数值</translation>
    </message>
    <message>
      <source>The loop in NumPy, with its values at step {step}: {lines}.</source>
      <translation>用 NumPy 写的循环，以及第 {step} 步的数值：{lines}。</translation>
    </message>
    <message>
      <source>{code} gives {value}</source>
      <translation>{code} 得到 {value}</translation>
    </message>
    <message>
      <source>Side by side at step {step}. {columns}.</source>
      <translation>第 {step} 步的并排比较。{columns}。</translation>
    </message>
    <message>
      <source>Side by side: {setting}</source>
      <translation>并排比较：{setting}</translation>
    </message>
    <message>
      <source>Side by side, with the fits hidden: {columns}.</source>
      <translation>并排比较，拟合结果已隐藏：{columns}。</translation>
    </message>
    <message>
      <source>Plain descent from one line, with a good α for each</source>
      <translation>从同一条直线出发做普通梯度下降，各用合适的 α</translation>
    </message>
    <message>
      <source>plain descent</source>
      <translation>普通梯度下降</translation>
    </message>
    <message>
      <source>Hollow: held out</source>
      <translation>空心点：验证集</translation>
    </message>
    <message>
      <source>Hold some rows out to see which fit predicts best</source>
      <translation>留出一些样本，就能看出哪个拟合预测得最好</translation>
    </message>
    <message>
      <source>worst miss {miss}</source>
      <translation>最大偏差 {miss}</translation>
    </message>
    <message>
      <source>J per row</source>
      <translation>每行的 J</translation>
    </message>
    <message>
      <source>training J</source>
      <translation>训练集 J</translation>
    </message>
    <message>
      <source>largest |weight| {weight}</source>
      <translation>最大的 |权重| {weight}</translation>
    </message>
    <message>
      <source>arrives at step {step}</source>
      <translation>第 {step} 步到达</translation>
    </message>
    <message>
      <source>not there by step {step}</source>
      <translation>到第 {step} 步仍未到达</translation>
    </message>
    <message>
      <source>overfits</source>
      <translation>过拟合</translation>
    </message>
    <message>
      <source>underfits</source>
      <translation>欠拟合</translation>
    </message>
    <message>
      <source>does best</source>
      <translation>最好</translation>
    </message>
    <message>
      <source>J per row (no penalty)</source>
      <translation>每个样本的 J（不含惩罚）</translation>
    </message>
    <message>
      <source>J (no penalty)</source>
      <translation>J（不含惩罚）</translation>
    </message>
    <message>
      <source>overflows after step {step}</source>
      <translation>第 {step} 步之后溢出</translation>
    </message>
    <message>
      <source>only as far as step {step}</source>
      <translation>只算到第 {step} 步</translation>
    </message>
    <message>
      <source>held-out J = {cost}</source>
      <translation>验证集 J = {cost}</translation>
    </message>
    <message>
      <source>The contours of {cost}. The run is at {theta}, where J is {value}.</source>
      <translation>{cost} 的等高线。当前位于 {theta}，此处 J 为 {value}。</translation>
    </message>
    <message>
      <source>∇J: uphill</source>
      <translation>∇J：上坡方向</translation>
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
      <source>Contour</source>
      <translation>等高线图</translation>
    </message>
    <message>
      <source>Other parameters move too</source>
      <translation>其他参数也在变</translation>
    </message>
    <message>
      <source>Axes stretched</source>
      <translation>坐标轴已拉伸</translation>
    </message>
    <message>
      <source>Trying every start…</source>
      <translation>正在尝试每个起点…</translation>
    </message>
    <message>
      <source>∇J: uphill, and off the map</source>
      <translation>∇J：上坡方向，伸出图外</translation>
    </message>
    <message>
      <source>∇J: off the map</source>
      <translation>∇J：伸出图外</translation>
    </message>
    <message>
      <source>move</source>
      <translation>移动</translation>
    </message>
    <message>
      <source>large λ</source>
      <translation>λ 很大</translation>
    </message>
    <message>
      <source>∇J is too short to see</source>
      <translation>∇J 太短，看不出来</translation>
    </message>
    <message>
      <source>{title}. J began at {first}, and is {now} at step {step}.</source>
      <translation>{title}。J 起初为 {first}，第 {step} 步时为 {now}。</translation>
    </message>
    <message>
      <source>Cost by step</source>
      <translation>代价随迭代的变化</translation>
    </message>
    <message>
      <source>with the penalty</source>
      <translation>含惩罚项</translation>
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
      <source>held out</source>
      <translation>验证集</translation>
    </message>
    <message>
      <source>training</source>
      <translation>训练集</translation>
    </message>
    <message>
      <source>{up} against {across}, for m = {m}. The hypothesis is {hypothesis}.</source>
      <translation>横轴为 {across}，纵轴为 {up}，m = {m}。假设函数为 {hypothesis}。</translation>
    </message>
    <message>
      <source>{up} against {across}, for m = {m}.</source>
      <translation>横轴为 {across}，纵轴为 {up}，m = {m}。</translation>
    </message>
    <message>
      <source>Data and hypothesis</source>
      <translation>数据与假设函数</translation>
    </message>
    <message>
      <source>{one} and {other}</source>
      <translation>{one}和{other}</translation>
    </message>
    <message>
      <source>Dashed: J = {cost}</source>
      <translation>虚线：J = {cost}</translation>
    </message>
    <message>
      <source>Earlier fit: J = {cost}</source>
      <translation>先前的拟合：J = {cost}</translation>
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
      <source>Dashed: best fit</source>
      <translation>虚线：最佳拟合</translation>
    </message>
    <message>
      <source>perfect</source>
      <translation>完全准确</translation>
    </message>
    <message>
      <source>least squares</source>
      <translation>最小二乘</translation>
    </message>
    <message>
      <source>The line is out of view</source>
      <translation>直线已在视野之外</translation>
    </message>
    <message>
      <source>The hypothesis is far below the points</source>
      <translation>假设函数远在这些点的下方</translation>
    </message>
    <message>
      <source>The hypothesis is far above the points</source>
      <translation>假设函数远在这些点的上方</translation>
    </message>
    <message>
      <source>Click to add a point. Drag to move it.</source>
      <translation>单击添加点，拖动可移动。</translation>
    </message>
    <message>
      <source>Classes and boundary</source>
      <translation>类别与决策边界</translation>
    </message>
    <message>
      <source>accuracy {share}</source>
      <translation>准确率 {share}</translation>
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
      <source>probability of {name}</source>
      <translation>{name}的概率</translation>
    </message>
    <message>
      <source>class</source>
      <translation>类别</translation>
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
      <source>below 0</source>
      <translation>小于 0</translation>
    </message>
    <message>
      <source>above 1</source>
      <translation>大于 1</translation>
    </message>
    <message>
      <source>The distance from the minimum along each axis of the bowl, at step {step}. {axes}.</source>
      <translation>第 {step} 步时，沿碗的每条轴到最小值的距离。{axes}。</translation>
    </message>
    <message>
      <source>These distances are measured from the minimum, which is hidden.</source>
      <translation>这些距离是从最小值量起的，而最小值已被隐藏。</translation>
    </message>
    <message>
      <source>No lowest point is known, so there is no distance from it to measure.</source>
      <translation>没有已知的最低点，所以量不出到它的距离。</translation>
    </message>
    <message>
      <source>Distance from ★</source>
      <translation>到 ★ 的距离</translation>
    </message>
    <message>
      <source>Distance along each axis</source>
      <translation>沿各轴的距离</translation>
    </message>
    <message>
      <source>The parts of each step</source>
      <translation>每一步的分量</translation>
    </message>
    <message>
      <source>No fixed factor: that needs plain descent on a quadratic J</source>
      <translation>没有固定倍数：那需要二次的 J 和普通梯度下降</translation>
    </message>
    <message>
      <source>no fixed factor</source>
      <translation>没有固定倍数</translation>
    </message>
    <message>
      <source>sum {sum}</source>
      <translation>总和 {sum}</translation>
    </message>
    <message>
      <source>along the steepest axis and the flattest</source>
      <translation>沿最陡的轴和最平缓的轴</translation>
    </message>
    <message>
      <source>curvatures: {ratio}</source>
      <translation>曲率之比：{ratio}</translation>
    </message>
    <message>
      <source>Training examples</source>
      <translation>训练样本</translation>
    </message>
    <message>
      <source>A table of the training examples, with m = {rows}.</source>
      <translation>训练样本表，m = {rows}。</translation>
    </message>
    <message>
      <source>The loss of one example, against {across}. The losses that are shown run from {low} to {high}.</source>
      <translation>单个样本的损失，横轴为 {across}。图中的损失从 {low} 到 {high}。</translation>
    </message>
    <message>
      <source>Loss of each example</source>
      <translation>各样本的损失</translation>
    </message>
    <message>
      <source>the worst of {m} has {share} of the total</source>
      <translation>{m} 个样本中最差的一个占总损失的 {share}</translation>
    </message>
    <message>
      <source>the worst has {share}</source>
      <translation>最差的占 {share}</translation>
    </message>
    <message>
      <source>if truly {name}</source>
      <translation>若实为{name}</translation>
    </message>
    <message>
      <source>Out of view: {lost}</source>
      <translation>视野之外：{lost} 个</translation>
    </message>
    <message>
      <source>The normal equation for {name}, with its numbers.</source>
      <translation>关于 {name} 的正规方程及其数值。</translation>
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
      <source>Normal equation</source>
      <translation>正规方程</translation>
    </message>
    <message>
      <source>X is scaled</source>
      <translation>X 已缩放</translation>
    </message>
    <message>
      <source>L is the identity, with 0 for θ₀</source>
      <translation>L 是单位矩阵，但 θ₀ 对应的元素为 0</translation>
    </message>
    <message>
      <source>A table that compares these runs: {names}.</source>
      <translation>一张表，比较以下各次运行：{names}。</translation>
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
      <source>One line under three scalings, with the steps of each. {outcomes}.</source>
      <translation>同一条直线在三种缩放下各自所需的步数。{outcomes}。</translation>
    </message>
    <message>
      <source>One line, three scalings (equal units on each map)</source>
      <translation>同一条直线，三种缩放（各图两轴单位相同）</translation>
    </message>
    <message>
      <source>Unscaled, in {unit}</source>
      <translation>不缩放（{unit}）</translation>
    </message>
    <message>
      <source>Scalings side by side</source>
      <translation>并排比较缩放方式</translation>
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
      <source>steps needed</source>
      <translation>所需步数</translation>
    </message>
    <message>
      <source>The bars' axes do not lie on this map</source>
      <translation>条形图的轴不在这张图上</translation>
    </message>
    <message>
      <source>∇J cannot be computed here.</source>
      <translation>这里算不出 ∇J。</translation>
    </message>
    <message>
      <source>The gradient is not shown yet.</source>
      <translation>梯度还没有显示。</translation>
    </message>
    <message>
      <source>J has a corner here, so it has no one gradient.</source>
      <translation>J 在这里有尖角，所以没有唯一的梯度。</translation>
    </message>
    <message>
      <source>∇J is 0 here: J is level in every direction.</source>
      <translation>这里 ∇J 为 0：J 在各个方向上都是平的。</translation>
    </message>
    <message>
      <source>The steepest way does not lie in this plane</source>
      <translation>最陡的方向不在这个平面内</translation>
    </message>
    <message>
      <source>A right angle looks right only with equal units</source>
      <translation>两轴单位相同时，直角才显示为直角</translation>
    </message>
    <message>
      <source>steepest</source>
      <translation>最陡</translation>
    </message>
    <message>
      <source>another way</source>
      <translation>另一个方向</translation>
    </message>
    <message>
      <source>drag me</source>
      <translation>拖动我</translation>
    </message>
    <message>
      <source>After {steps} steps, θ has come only {share}% of the way</source>
      <translation>{steps} 步之后，θ 只走了全程的 {share}%</translation>
    </message>
    <message>
      <source>Step {steps}: {share}% of the way</source>
      <translation>第 {steps} 步：全程的 {share}%</translation>
    </message>
    <message>
      <source>step {step}</source>
      <translation>第 {step} 步</translation>
    </message>
    <message>
      <source>θ is out of view</source>
      <translation>θ 已在视野之外</translation>
    </message>
    <message>
      <source>your guess</source>
      <translation>你的猜测</translation>
    </message>
    <message>
      <source>next step</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>per row, no penalty: training {training}, held out {held}</source>
      <translation>每行，不含惩罚项：训练集 {training}，验证集 {held}</translation>
    </message>
    <message>
      <source>Epoch {epoch}</source>
      <translation>第 {epoch} 轮</translation>
    </message>
    <message>
      <source>per row: training {training}, held out {held}</source>
      <translation>每行：训练集 {training}，验证集 {held}</translation>
    </message>
    <message>
      <source>no penalty: training {training}, held out {held}</source>
      <translation>不含惩罚项：训练集 {training}，验证集 {held}</translation>
    </message>
    <message>
      <source>held out {cost}</source>
      <translation>验证集 {cost}</translation>
    </message>
    <message>
      <source>First each example gets its prediction, and its error.</source>
      <translation>先算出每个样本的预测值和误差。</translation>
    </message>
    <message>
      <source>Then the errors give the gradient, which has a slope for each parameter.</source>
      <translation>再由误差算出梯度：每个参数一个斜率。</translation>
    </message>
    <message>
      <source>Then α scales the change of the parameters, which is yet to be made.</source>
      <translation>再用 α 定出参数要改变多少，这时还没有改。</translation>
    </message>
    <message>
      <source>Side by side at step {step}.</source>
      <translation>第 {step} 步的并排比较。</translation>
    </message>
    <message>
      <source>Move the start to try another line. Tries left until the bowl shows: {count}.</source>
      <translation>移动起点，再试一条线。再试 {count} 次，碗就会显现。</translation>
    </message>
    <message>
      <source>What will this step do?</source>
      <translation>这一步会怎样？</translation>
    </message>
    <message>
      <source>A dot for each start that has been tried. The lowest J so far is {lowest}, and J is now {cost}.</source>
      <translation>每个试过的起点留下一个点。目前最低的 J 是 {lowest}，现在的 J 是 {cost}。</translation>
    </message>
    <message>
      <source>Each start that you try leaves a dot</source>
      <translation>每试一个起点，就留下一个点</translation>
    </message>
    <message>
      <source>Step {step} → {next}</source>
      <translation>第 {step} → {next} 步</translation>
    </message>
    <message>
      <source>The curve of J along {name}. The run is at {value}, where J is {cost}.</source>
      <translation>J 随 {name} 变化的曲线。当前位于 {value}，此处 J 为 {cost}。</translation>
    </message>
    <message>
      <source>step {move}</source>
      <translation>移动 {move}</translation>
    </message>
    <message>
      <source>slope {slope}</source>
      <translation>斜率 {slope}</translation>
    </message>
    <message>
      <source>{name} held at this step's {value}</source>
      <translation>{name} 固定为当前步的值 {value}</translation>
    </message>
    <message>
      <source>{name} held at {value}</source>
      <translation>{name} 固定为 {value}</translation>
    </message>
    <message>
      <source>Slice</source>
      <translation>切面</translation>
    </message>
    <message>
      <source>The others are held at this step's values</source>
      <translation>其他参数固定为当前步的值</translation>
    </message>
    <message>
      <source>Pale: tried on another slice</source>
      <translation>浅色：在别的切片上试的</translation>
    </message>
    <message>
      <source>Per unit of length, J changes by {steepest} along the steepest way down, by 0 along the contour, and by {probe} at {angle}° from the steepest way.</source>
      <translation>每移动一个单位，J 沿最陡的下坡方向变化 {steepest}，沿等高线变化 0，沿偏离最陡方向 {angle}° 的方向变化 {probe}。</translation>
    </message>
    <message>
      <source>this step: {change}</source>
      <translation>这一步：{change}</translation>
    </message>
    <message>
      <source>The steepest way</source>
      <translation>最陡的方向</translation>
    </message>
    <message>
      <source>With only one θ to change, there are just two ways to go: left and right.</source>
      <translation>只有一个 θ 可变时，只有两个方向可走：向左和向右。</translation>
    </message>
    <message>
      <source>steepest: {change}</source>
      <translation>最陡：{change}</translation>
    </message>
    <message>
      <source>falls</source>
      <translation>下降</translation>
    </message>
    <message>
      <source>rises</source>
      <translation>上升</translation>
    </message>
    <message>
      <source>angle from the steepest</source>
      <translation>与最陡方向的夹角</translation>
    </message>
    <message>
      <source>change in J, per unit</source>
      <translation>J 的变化率</translation>
    </message>
    <message>
      <source>contour</source>
      <translation>沿等高线</translation>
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
      <source>The update worked out at step {step}, from {name} = {values}.</source>
      <translation>第 {step} 步的更新演算，从 {name} = {values} 出发。</translation>
    </message>
    <message>
      <source>direction</source>
      <translation>方向</translation>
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
      <source>Worked step</source>
      <translation>单步演算</translation>
    </message>
    <message>
      <source>Formula</source>
      <translation>公式</translation>
    </message>
    <message>
      <source>this step</source>
      <translation>当前步</translation>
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
      <source>The surface of {cost}. The run is at {theta}, where J is {value}.</source>
      <translation>{cost} 的曲面。当前运行位于 {theta}，此处 J 为 {value}。</translation>
    </message>
    <message>
      <source>Drawn at {drawn}; the run's own J is {cost}</source>
      <translation>画在 {drawn} 处；实际的 J 是 {cost}</translation>
    </message>
    <message>
      <source>Surface</source>
      <translation>曲面</translation>
    </message>
    <message>
      <source>J of the best fit, against {name}.</source>
      <translation>最佳拟合的 J 随 {name} 的变化。</translation>
    </message>
    <message>
      <source>Lowest held-out J: {name} = {value}</source>
      <translation>验证集 J 最低：{name} = {value}</translation>
    </message>
    <message>
      <source>J of the best fit</source>
      <translation>最佳拟合的 J</translation>
    </message>
    <message>
      <source>degree</source>
      <translation>次数</translation>
    </message>
    <message>
      <source>Overfitting</source>
      <translation>过拟合</translation>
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
      <source>without the penalty</source>
      <translation>不含惩罚项</translation>
    </message>
    <message>
      <source>A bar for each parameter, at {theta}. The largest weight is {largest}.</source>
      <translation>每个参数一根条形，此时 {theta}。最大的权重是 {largest}。</translation>
    </message>
    <message>
      <source>Weights</source>
      <translation>权重</translation>
    </message>
    <message>
      <source>intercept</source>
      <translation>截距</translation>
    </message>
    <message>
      <source>Parameters</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>largest: {weight}</source>
      <translation>最大：{weight}</translation>
    </message>
    <message>
      <source>for scaled x</source>
      <translation>对应缩放后的 x</translation>
    </message>
    <message>
      <source>A table of each row's share of step {step}. J is {cost}.</source>
      <translation>一张表，列出每一行对第 {step} 步的贡献。J 为 {cost}。</translation>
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
      <source>Show the solution</source>
      <translation>显示解答</translation>
    </message>
    <message>
      <source>A stronger hint</source>
      <translation>再给点提示</translation>
    </message>
    <message>
      <source>Type a number, such as −2.5 or 7/3, and press Enter.</source>
      <translation>输入一个数，如 −2.5 或 7/3，再按回车。</translation>
    </message>
    <message>
      <source>Your last answer follows rightly from an earlier slip.</source>
      <translation>你刚填的数沿用了前面的错数，这一步本身没错。</translation>
    </message>
    <message>
      <source>Right so far</source>
      <translation>到这里都对</translation>
    </message>
    <message>
      <source>The solution</source>
      <translation>解答</translation>
    </message>
    <message>
      <source>There is no exercise “{name}”. The exercises are: {names}.</source>
      <translation>没有名为“{name}”的练习。现有的练习是：{names}。</translation>
    </message>
    <message>
      <source>Does this J have a ½ in front, or not?</source>
      <translation>这个 J 前面有没有 ½？</translation>
    </message>
    <message>
      <source>The errors are not squared</source>
      <translation>误差没有平方</translation>
    </message>
    <message>
      <source>A square is the error times itself.</source>
      <translation>平方是误差乘以它自己。</translation>
    </message>
    <message>
      <source>A negative square</source>
      <translation>平方成了负数</translation>
    </message>
    <message>
      <source>A negative number times itself is positive.</source>
      <translation>负数乘以它自己是正数。</translation>
    </message>
    <message>
      <source>That is only the sum. Look at what stands in front of it.</source>
      <translation>这只是总和。看看求和号前面还有什么。</translation>
    </message>
    <message>
      <source>This J divides by m, the number of rows.</source>
      <translation>这个 J 要除以行数 m。</translation>
    </message>
    <message>
      <source>The cost of a line</source>
      <translation>一条直线的代价</translation>
    </message>
    <message>
      <source>The examples, with a square for each of your squared errors.</source>
      <translation>各样本，以及你算出的每个误差平方对应的正方形。</translation>
    </message>
    <message>
      <source>Find the cost of the line with {theta}</source>
      <translation>求 {theta} 这条直线的代价</translation>
    </message>
    <message>
      <source>The largest error counts for most, since the errors are squared.</source>
      <translation>误差要平方，所以最大的误差分量最重。</translation>
    </message>
    <message>
      <source>Go row by row: predict, take y away, and square.</source>
      <translation>逐行来做：先预测，再减去 y，然后平方。</translation>
    </message>
    <message>
      <source>Add the squares up, and multiply by what stands in front. Here m is {rows}.</source>
      <translation>把各平方加起来，再乘以前面的系数。这里 m 是 {rows}。</translation>
    </message>
    <message>
      <source>your J = {cost}</source>
      <translation>你的 J = {cost}</translation>
    </message>
    <message>
      <source>Add up the squares again.</source>
      <translation>请把各平方再加一遍。</translation>
    </message>
    <message>
      <source>Not a degree in the table</source>
      <translation>不是表中的次数</translation>
    </message>
    <message>
      <source>Chosen by the training J</source>
      <translation>按训练 J 来选了</translation>
    </message>
    <message>
      <source>The degree is too high</source>
      <translation>次数太高</translation>
    </message>
    <message>
      <source>The degree is too low</source>
      <translation>次数太低</translation>
    </message>
    <message>
      <source>Choose the degree</source>
      <translation>选择次数</translation>
    </message>
    <message>
      <source>It cannot bend enough, and a higher degree does better on new rows.</source>
      <translation>它弯得不够，更高的次数在新数据上表现更好。</translation>
    </message>
    <message>
      <source>The examples, with the curve of your degree.</source>
      <translation>各样本，以及你所选次数的曲线。</translation>
    </message>
    <message>
      <source>Which degree would you use to predict for new rows?</source>
      <translation>要对新数据作预测，你会选几次？</translation>
    </message>
    <message>
      <source>Each polynomial was fitted to the training rows alone. Both J are per row.</source>
      <translation>每个多项式都只用训练行拟合。两个 J 都按每行计。</translation>
    </message>
    <message>
      <source>Choose by the rows that the fit has not seen.</source>
      <translation>要按拟合时没见过的行来选。</translation>
    </message>
    <message>
      <source>Choose a whole number from 1 to {most}.</source>
      <translation>请选 1 到 {most} 之间的整数。</translation>
    </message>
    <message>
      <source>The highest degree always fits its own rows best. New rows are the test.</source>
      <translation>最高的次数总是最贴合自己的训练行。新数据才是考验。</translation>
    </message>
    <message>
      <source>It follows the noise, and a lower degree does better on new rows.</source>
      <translation>它跟着噪声走，更低的次数在新数据上表现更好。</translation>
    </message>
    <message>
      <source>A higher degree can always do what a lower one does, so the training J never rises.</source>
      <translation>低次能做到的，高次总能做到，所以训练 J 不会上升。</translation>
    </message>
    <message>
      <source>The held-out rows stand in for new ones. Read only their column.</source>
      <translation>留出的行代表新数据。只看它们那一列。</translation>
    </message>
    <message>
      <source>Rings are held out</source>
      <translation>圆圈是留出的样本</translation>
    </message>
    <message>
      <source>held-out J</source>
      <translation>留出 J</translation>
    </message>
    <message>
      <source>Not the steepest way</source>
      <translation>不是最陡的方向</translation>
    </message>
    <message>
      <source>Which way is downhill?</source>
      <translation>哪边是下坡？</translation>
    </message>
    <message>
      <source>J falls that way, but it falls faster another way.</source>
      <translation>朝那边 J 会下降，但朝另一个方向降得更快。</translation>
    </message>
    <message>
      <source>move in {parameter}</source>
      <translation>{parameter} 的变化</translation>
    </message>
    <message>
      <source>Which way does J fall fastest from the ring?</source>
      <translation>从圆圈出发，朝哪个方向 J 降得最快？</translation>
    </message>
    <message>
      <source>Give a move that points that way. Its length does not matter.</source>
      <translation>给出指向该方向的一步，长短不限。</translation>
    </message>
    <message>
      <source>The steepest way down crosses the contour at a right angle, and need not aim at ★.</source>
      <translation>最陡的下坡方向与等高线垂直，不一定对准 ★。</translation>
    </message>
    <message>
      <source>Click on the map, or type the move.</source>
      <translation>在图上点一下，或输入这一步。</translation>
    </message>
    <message>
      <source>A move of 0 has no direction.</source>
      <translation>大小为 0 的一步没有方向。</translation>
    </message>
    <message>
      <source>Yours is {angle}° from the steepest way.</source>
      <translation>你的方向与最陡方向相差 {angle}°。</translation>
    </message>
    <message>
      <source>That way is uphill: it leads out to the higher contours.</source>
      <translation>那边是上坡：它通向外面更高的等高线。</translation>
    </message>
    <message>
      <source>That way runs along the contour, where J hardly changes.</source>
      <translation>那个方向沿着等高线，J 几乎不变。</translation>
    </message>
    <message>
      <source>your way</source>
      <translation>你的方向</translation>
    </message>
    <message>
      <source>downhill</source>
      <translation>下坡</translation>
    </message>
    <message>
      <source>Along a contour J does not change, so no part of the steepest way is spent there.</source>
      <translation>沿着等高线 J 不变，所以最陡的方向没有一点花在这上面。</translation>
    </message>
    <message>
      <source>Cross the thick contour at a right angle, towards its inside.</source>
      <translation>垂直穿过那条粗等高线，朝它的里面走。</translation>
    </message>
    <message>
      <source>α is too small</source>
      <translation>α 太小</translation>
    </message>
    <message>
      <source>α is too large</source>
      <translation>α 太大</translation>
    </message>
    <message>
      <source>Find an α that arrives</source>
      <translation>找一个能到达的 α</translation>
    </message>
    <message>
      <source>It jumps across the minimum, and never lands any lower.</source>
      <translation>它跳过最小值点，落点再也没有变低。</translation>
    </message>
    <message>
      <source>The parabola of J, with the steps of your α.</source>
      <translation>J 的抛物线，以及用你的 α 走出的各步。</translation>
    </message>
    <message>
      <source>Find an α that arrives within {steps} steps</source>
      <translation>找一个在 {steps} 步之内到达的 α</translation>
    </message>
    <message>
      <source>Start at θ₁ = {start}. It has arrived once it is within {near} of the minimum.</source>
      <translation>从 θ₁ = {start} 出发。与最小值点相差不超过 {near} 就算到达。</translation>
    </message>
    <message>
      <source>Give α to two significant digits, such as 0.00027.</source>
      <translation>α 请保留两位有效数字，如 0.00027。</translation>
    </message>
    <message>
      <source>Each step multiplies the distance by the same number, and a good α makes that nearly 0.</source>
      <translation>每一步都把距离乘以同一个数，好的 α 使这个数接近 0。</translation>
    </message>
    <message>
      <source>It arrives in time.</source>
      <translation>它按时到达了。</translation>
    </message>
    <message>
      <source>With a negative α, every step goes uphill.</source>
      <translation>α 为负时，每一步都在上坡。</translation>
    </message>
    <message>
      <source>After {steps} steps, θ₁ is still {left} short of the minimum.</source>
      <translation>{steps} 步之后，θ₁ 离最小值点还差 {left}。</translation>
    </message>
    <message>
      <source>It jumps to and fro, and is still {left} away after {steps} steps.</source>
      <translation>它来回跳动，{steps} 步之后仍相差 {left}。</translation>
    </message>
    <message>
      <source>Too small an α creeps, and too large a one jumps across. Try one between.</source>
      <translation>α 太小会爬得很慢，太大会跳过头。试一个介于两者之间的。</translation>
    </message>
    <message>
      <source>Work out the slope at the start. Which α would land on the minimum in a single step?</source>
      <translation>算出起点处的斜率。哪个 α 能一步落到最小值点？</translation>
    </message>
    <message>
      <source>The line is too high</source>
      <translation>直线太高</translation>
    </message>
    <message>
      <source>The line is too low</source>
      <translation>直线太低</translation>
    </message>
    <message>
      <source>θ₁ is too large</source>
      <translation>θ₁ 太大</translation>
    </message>
    <message>
      <source>θ₁ is too small</source>
      <translation>θ₁ 太小</translation>
    </message>
    <message>
      <source>Drag the line</source>
      <translation>拖动直线</translation>
    </message>
    <message>
      <source>Your J is {cost}, and must be under {target}.</source>
      <translation>你的 J 是 {cost}，需要小于 {target}。</translation>
    </message>
    <message>
      <source>The examples, and a line that can be dragged.</source>
      <translation>各样本，以及一条可以拖动的直线。</translation>
    </message>
    <message>
      <source>Find a line whose J is under {target}</source>
      <translation>找一条 J 小于 {target} 的直线</translation>
    </message>
    <message>
      <source>Many lines are good enough. Gradient descent finds the best one without looking.</source>
      <translation>够好的直线有很多。梯度下降不用看图就能找到最好的那条。</translation>
    </message>
    <message>
      <source>Drag the line by an end or by its middle, or type its numbers.</source>
      <translation>按住直线的一端或中间拖动，或输入它的参数。</translation>
    </message>
    <message>
      <source>Your J is {cost}, which is under {target}.</source>
      <translation>你的 J 是 {cost}，小于 {target}。</translation>
    </message>
    <message>
      <source>A good line has some examples above it, and some below.</source>
      <translation>好的直线，上方和下方都有样本。</translation>
    </message>
    <message>
      <source>θ₁ is how far y rises for each 1 in x. θ₀ is the height of the line at x = 0.</source>
      <translation>θ₁ 是 x 每增加 1 时 y 上升多少。θ₀ 是直线在 x = 0 处的高度。</translation>
    </message>
    <message>
      <source>No sigmoid</source>
      <translation>没有用 sigmoid</translation>
    </message>
    <message>
      <source>z is only a score. The prediction is g(z).</source>
      <translation>z 只是得分。预测值是 g(z)。</translation>
    </message>
    <message>
      <source>A class, not a probability</source>
      <translation>写成了类别，而不是概率</translation>
    </message>
    <message>
      <source>Descent needs g(z) itself, and not 0 or 1.</source>
      <translation>梯度下降要用 g(z) 本身，而不是 0 或 1。</translation>
    </message>
    <message>
      <source>The sigmoid is backwards</source>
      <translation>sigmoid 反了</translation>
    </message>
    <message>
      <source>g(z) is above ½ where z is positive.</source>
      <translation>z 为正时，g(z) 大于 ½。</translation>
    </message>
    <message>
      <source>Look up g for your z. It lies between 0 and 1.</source>
      <translation>查出你的 z 对应的 g。它在 0 和 1 之间。</translation>
    </message>
    <message>
      <source>A step of logistic regression</source>
      <translation>逻辑回归的一步</translation>
    </message>
    <message>
      <source>The examples, with h(x) before and after your step.</source>
      <translation>各样本，以及你这一步前后的 h(x)。</translation>
    </message>
    <message>
      <source>Take one step from {theta}, with α = {alpha}</source>
      <translation>从 {theta} 出发走一步，α = {alpha}</translation>
    </message>
    <message>
      <source>An error is h(x) − y. Use g(−z) = 1 − g(z), and {values}.</source>
      <translation>误差是 h(x) − y。可用 g(−z) = 1 − g(z)，以及 {values}。</translation>
    </message>
    <message>
      <source>Only h(x) has changed. The slopes still come from the errors, and from the errors times x.</source>
      <translation>变的只有 h(x)。斜率仍然来自误差，以及误差乘 x。</translation>
    </message>
    <message>
      <source>after your step</source>
      <translation>你这一步之后</translation>
    </message>
    <message>
      <source>Once you have h(x), the rest is just as for a line.</source>
      <translation>求出 h(x) 之后，其余与直线完全一样。</translation>
    </message>
    <message>
      <source>before</source>
      <translation>之前</translation>
    </message>
    <message>
      <source>Not one α for each curve</source>
      <translation>没有做到每条曲线一个 α</translation>
    </message>
    <message>
      <source>The rising curve is mistaken</source>
      <translation>上升的曲线认错了</translation>
    </message>
    <message>
      <source>Slow and fast are mixed up</source>
      <translation>快慢弄混了</translation>
    </message>
    <message>
      <source>Four curves of J begin at {first}, and end at {ends}.</source>
      <translation>J 的四条曲线都从 {first} 开始，终点为 {ends}。</translation>
    </message>
    <message>
      <source>Match curves with their α</source>
      <translation>把曲线与 α 配对</translation>
    </message>
    <message>
      <source>α of {curve}</source>
      <translation>{curve} 的 α</translation>
    </message>
    <message>
      <source>Which α made each curve?</source>
      <translation>每条曲线是哪个 α 得到的？</translation>
    </message>
    <message>
      <source>The four runs have one start, and these values of α: {alphas}.</source>
      <translation>四次运行的起点相同，α 分别取：{alphas}。</translation>
    </message>
    <message>
      <source>Copy each α with all its digits.</source>
      <translation>请把每个 α 的所有数位都抄上。</translation>
    </message>
    <message>
      <source>Up to a point, a larger α falls faster. Beyond its limit, J rises.</source>
      <translation>在一定范围内，α 越大降得越快。超过上限，J 就会上升。</translation>
    </message>
    <message>
      <source>Use each of the four values once.</source>
      <translation>四个值各用一次。</translation>
    </message>
    <message>
      <source>One curve rises. Can a small step downhill make J rise?</source>
      <translation>有一条曲线在上升。朝下坡迈一小步，会让 J 上升吗？</translation>
    </message>
    <message>
      <source>You have the rising curve. Which of the others moves furthest in a step?</source>
      <translation>上升的曲线你认对了。其余几条中，哪条每步走得最远？</translation>
    </message>
    <message>
      <source>Begin with the curve that rises.</source>
      <translation>先看上升的那条曲线。</translation>
    </message>
    <message>
      <source>Only too large an α makes J rise. Of the others, the smallest α falls most slowly.</source>
      <translation>只有 α 太大才会让 J 上升。其余几条中，α 最小的降得最慢。</translation>
    </message>
    <message>
      <source>One step by hand</source>
      <translation>手算一步</translation>
    </message>
    <message>
      <source>An error is h(x) − y.</source>
      <translation>误差是 h(x) − y。</translation>
    </message>
    <message>
      <source>That is all of gradient descent. It only repeats this step, with new slopes each time.</source>
      <translation>这就是梯度下降的全部。它只是重复这一步，每次用新的斜率。</translation>
    </message>
    <message>
      <source>The penalty is left out</source>
      <translation>漏了惩罚项</translation>
    </message>
    <message>
      <source>The penalty has a slope too, along θ₁.</source>
      <translation>惩罚项沿 θ₁ 方向也有斜率。</translation>
    </message>
    <message>
      <source>θ₀ is penalised</source>
      <translation>θ₀ 也被惩罚了</translation>
    </message>
    <message>
      <source>The penalty has only θ₁ in it, so it has no slope along θ₀.</source>
      <translation>惩罚项里只有 θ₁，所以它沿 θ₀ 方向没有斜率。</translation>
    </message>
    <message>
      <source>The penalty has the wrong factor</source>
      <translation>惩罚项的系数不对</translation>
    </message>
    <message>
      <source>The penalty's slope has the same number in front as the sum's.</source>
      <translation>惩罚项的斜率与求和项的斜率，前面的系数相同。</translation>
    </message>
    <message>
      <source>A step with a penalty</source>
      <translation>带惩罚项的一步</translation>
    </message>
    <message>
      <source>Take one step from {theta}, with α = {alpha} and λ = {penalty}</source>
      <translation>从 {theta} 出发走一步，α = {alpha}，λ = {penalty}</translation>
    </message>
    <message>
      <source>The penalty pulls θ₁ towards 0 at every step, and leaves θ₀ alone.</source>
      <translation>惩罚项每一步都把 θ₁ 拉向 0，而不动 θ₀。</translation>
    </message>
    <message>
      <source>The table is the same as without a penalty. Only one slope changes.</source>
      <translation>表格与没有惩罚项时相同。只有一个斜率会变。</translation>
    </message>
    <message>
      <source>First add λ times θ₁ to the sum of error·x.</source>
      <translation>先把 λ 乘 θ₁ 加到“误差·x”的和上。</translation>
    </message>
    <message>
      <source>The sign is lost</source>
      <translation>丢了正负号</translation>
    </message>
    <message>
      <source>An error is negative where the prediction is too low.</source>
      <translation>预测偏低时，误差是负的。</translation>
    </message>
    <message>
      <source>Predict, and find the errors</source>
      <translation>作出预测，求出误差</translation>
    </message>
    <message>
      <source>The examples, with your predictions and errors.</source>
      <translation>各样本，以及你的预测值和误差。</translation>
    </message>
    <message>
      <source>Predict each y with {theta}, and find the errors</source>
      <translation>用 {theta} 预测每个 y，并求出误差</translation>
    </message>
    <message>
      <source>A positive error is a prediction that is too high, and a negative one is too low.</source>
      <translation>误差为正表示预测偏高，为负表示预测偏低。</translation>
    </message>
    <message>
      <source>The prediction needs only x. The y is what you then compare it with.</source>
      <translation>预测只需要 x。y 是随后拿来比较的。</translation>
    </message>
    <message>
      <source>Multiply x by θ₁, and add θ₀. Then take y away.</source>
      <translation>用 x 乘 θ₁，再加上 θ₀。然后减去 y。</translation>
    </message>
    <message>
      <source>your predictions</source>
      <translation>你的预测</translation>
    </message>
    <message>
      <source>The new x is not scaled</source>
      <translation>新的 x 没有缩放</translation>
    </message>
    <message>
      <source>θ was learned on x′, so a new x must be scaled first.</source>
      <translation>θ 是在 x′ 上学到的，所以新的 x 必须先缩放。</translation>
    </message>
    <message>
      <source>x is not shifted</source>
      <translation>x 没有平移</translation>
    </message>
    <message>
      <source>Subtract first, and then divide.</source>
      <translation>先减，再除。</translation>
    </message>
    <message>
      <source>σ² in place of σ</source>
      <translation>把 σ² 当成了 σ</translation>
    </message>
    <message>
      <source>That is the variance. σ is its square root.</source>
      <translation>这是方差。σ 是它的平方根。</translation>
    </message>
    <message>
      <source>The other σ</source>
      <translation>用了另一种 σ</translation>
    </message>
    <message>
      <source>Look again at what this σ divides by.</source>
      <translation>再看看这里的 σ 除以什么。</translation>
    </message>
    <message>
      <source>The maximum in place of the range</source>
      <translation>把最大值当成了极差</translation>
    </message>
    <message>
      <source>The range is max − min.</source>
      <translation>极差是 max − min。</translation>
    </message>
    <message>
      <source>Work it out from the values of x in the table.</source>
      <translation>请用表中的各个 x 来算。</translation>
    </message>
    <message>
      <source>A model was trained on these x, scaled, and has {theta}.</source>
      <translation>一个模型用缩放后的这些 x 训练，得到 {theta}。</translation>
    </message>
    <message>
      <source>Put the new x into the formula for x′.</source>
      <translation>把新的 x 代入 x′ 的公式。</translation>
    </message>
    <message>
      <source>Put your x′ into the hypothesis.</source>
      <translation>把你的 x′ 代入假设函数。</translation>
    </message>
    <message>
      <source>σ divides by m − 1.</source>
      <translation>σ 除以 m − 1。</translation>
    </message>
    <message>
      <source>σ divides by m.</source>
      <translation>σ 除以 m。</translation>
    </message>
    <message>
      <source>The examples, with your prediction for the new x.</source>
      <translation>各样本，以及你对新 x 的预测。</translation>
    </message>
    <message>
      <source>Scale a feature, then predict</source>
      <translation>先缩放特征，再预测</translation>
    </message>
    <message>
      <source>Scale the feature, then predict for x = {query}</source>
      <translation>先缩放特征，再对 x = {query} 作预测</translation>
    </message>
    <message>
      <source>A new x is scaled with the training rows' own numbers, or the prediction is nonsense.</source>
      <translation>新的 x 要用训练行自己的统计量来缩放，否则预测毫无意义。</translation>
    </message>
    <message>
      <source>yours: {value}</source>
      <translation>你的：{value}</translation>
    </message>
    <message>
      <source>The first two numbers come from the table alone. The new x has no part in them.</source>
      <translation>前两个数只由表格决定，与新的 x 无关。</translation>
    </message>
    <message>
      <source>Scale the new x with those two numbers. Only then multiply by θ₁, and add θ₀.</source>
      <translation>用这两个数缩放新的 x。之后再乘 θ₁，并加上 θ₀。</translation>
    </message>
    <message>
      <source>the new x</source>
      <translation>新的 x</translation>
    </message>
    <message>
      <source>A step with two features</source>
      <translation>两个特征的一步</translation>
    </message>
    <message>
      <source>Your step takes J from {before} to {after}</source>
      <translation>你这一步使 J 从 {before} 变为 {after}</translation>
    </message>
    <message>
      <source>Each parameter at the start, and where your step takes it.</source>
      <translation>各参数的起点，以及你这一步把它带到哪里。</translation>
    </message>
    <message>
      <source>Another feature is only another column, and another slope.</source>
      <translation>多一个特征，只是多一列、多一个斜率。</translation>
    </message>
    <message>
      <source>value</source>
      <translation>取值</translation>
    </message>
    <message>
      <source>A row still has one error. Each weight multiplies it by its own feature.</source>
      <translation>每行仍然只有一个误差。每个权重用自己的特征去乘它。</translation>
    </message>
    <message>
      <source>The old θ is used again</source>
      <translation>又用了旧的 θ</translation>
    </message>
    <message>
      <source>The second step begins where the first one landed.</source>
      <translation>第二步从第一步的落点开始。</translation>
    </message>
    <message>
      <source>Two steps, updated together</source>
      <translation>两步，同时更新</translation>
    </message>
    <message>
      <source>Take two steps from {theta}, with α = {alpha}</source>
      <translation>从 {theta} 出发走两步，α = {alpha}</translation>
    </message>
    <message>
      <source>An error is h(x) − y. Update both parameters together.</source>
      <translation>误差是 h(x) − y。两个参数要同时更新。</translation>
    </message>
    <message>
      <source>Draw your two steps on the contours of J. The ring is the start.</source>
      <translation>在 J 的等高线图上画出你的两步。圆圈是起点。</translation>
    </message>
    <message>
      <source>Both slopes belong to one point, so both parameters move from that point.</source>
      <translation>两个斜率属于同一个点，所以两个参数都从这个点出发。</translation>
    </message>
    <message>
      <source>Find both slopes before you change either parameter. Then begin again from the new θ.</source>
      <translation>先求出两个斜率，再改动参数。然后从新的 θ 重新开始。</translation>
    </message>
    <message>
      <source>It has no rows under its header.</source>
      <translation>表头下面没有任何行。</translation>
    </message>
    <message>
      <source>It has no column for {names}. Head the columns as answers.csv does.</source>
      <translation>缺少 {names} 的列。请按 answers.csv 给各列命名。</translation>
    </message>
    <message>
      <source>Row {row} has more cells than the header. Is a decimal comma not in quotes?</source>
      <translation>第 {row} 行的单元格比表头多。是不是有作小数点用的逗号没加引号？</translation>
    </message>
    <message>
      <source>There is no variant “{variant}”. The key has 1 to {last}.</source>
      <translation>没有版本“{variant}”。答案表中是 1 到 {last}。</translation>
    </message>
    <message>
      <source>It gives no variant, and its name does not tell which sheet it had.</source>
      <translation>没有填版本，从姓名也看不出用的是哪一份。</translation>
    </message>
    <message>
      <source>Give {name} just one column, and that to itself.</source>
      <translation>{name} 必须恰好独占一列。</translation>
    </message>
    <message>
      <source>Row {row}</source>
      <translation>第 {row} 行</translation>
    </message>
    <message>
      <source>{student}: every answer is empty.</source>
      <translation>{student}：所有答案都是空的。</translation>
    </message>
    <message>
      <source>Nothing was handed in by: {names}.</source>
      <translation>这些学生没有交作业：{names}。</translation>
    </message>
    <message>
      <source>The marks must not replace {path}. Choose another name.</source>
      <translation>成绩不能覆盖 {path}。请另取一个名字。</translation>
    </message>
    <message>
      <source>{student}: no answer for {questions}.</source>
      <translation>{student}：{questions} 没有作答。</translation>
    </message>
    <message>
      <source>{name} is in rows {first} and {row}. Both are marked.</source>
      <translation>{name} 出现在第 {first} 行和第 {row} 行。两行都已批改。</translation>
    </message>
    <message>
      <source>{name} is marked for variant {variant}, as row {row} says, but that was set for {owner}.</source>
      <translation>{name} 按第 {row} 行所填的版本 {variant} 批改，但这个版本是发给 {owner} 的。</translation>
    </message>
    <message>
      <source>It is not a key that gdviz wrote.</source>
      <translation>这不是 gdviz 写出的答案表。</translation>
    </message>
    <message>
      <source>It is from an older gdviz. Export the homework again with its seed, which gives the same numbers.</source>
      <translation>它来自较旧的 gdviz。请用它的种子重新导出作业，数字不会变。</translation>
    </message>
    <message>
      <source>Row {row} has been changed. Export the homework again with its seed.</source>
      <translation>第 {row} 行被改动过。请用它的种子重新导出作业。</translation>
    </message>
    <message>
      <source>There can be from 1 to {count} variants.</source>
      <translation>版本数须在 1 到 {count} 之间。</translation>
    </message>
    <message>
      <source>{count} features</source>
      <translation>{count} 个特征</translation>
    </message>
    <message>
      <source>the words of “{name}” as x</source>
      <translation>以“{name}”中的文字作为 x</translation>
    </message>
    <message>
      <source>a penalty (λ = {value})</source>
      <translation>惩罚项（λ = {value}）</translation>
    </message>
    <message>
      <source>held-out rows</source>
      <translation>留出的行</translation>
    </message>
    <message>
      <source>the sequential update</source>
      <translation>逐个更新</translation>
    </message>
    <message>
      <source>a batch size of {size}</source>
      <translation>批量大小为 {size}</translation>
    </message>
    <message>
      <source>a decay of α</source>
      <translation>α 的衰减</translation>
    </message>
    <message>
      <source>Homework is about fitting a line, so it needs data whose y is a number.</source>
      <translation>作业的内容是拟合直线，所以需要 y 为数值的数据。</translation>
    </message>
    <message>
      <source>Homework is about fitting a line, so it needs data whose y is a number. “{name}” holds two classes.</source>
      <translation>作业的内容是拟合直线，所以需要 y 为数值的数据。“{name}”中是两个类别。</translation>
    </message>
    <message>
      <source>Homework fits a line to one feature, with squared error and plain gradient descent. Its sheets would ignore these settings: {settings}.</source>
      <translation>作业是用平方误差和普通梯度下降，对一个特征拟合一条直线。题目会忽略这些设置：{settings}。</translation>
    </message>
    <message>
      <source>gdviz cannot tell which column has the names. Give that one the heading “name”.</source>
      <translation>gdviz 看不出哪一列是姓名。请把那一列的表头写成“姓名”。</translation>
    </message>
    <message>
      <source>It has {count} names, and a roster has from 1 to {most}.</source>
      <translation>其中有 {count} 个姓名，而名单应有 1 到 {most} 个。</translation>
    </message>
    <message>
      <source>“{text}…” is too long for a name.</source>
      <translation>“{text}…”太长，不像姓名。</translation>
    </message>
    <message>
      <source>Row {row} has more cells than the header.</source>
      <translation>第 {row} 行的单元格比表头多。</translation>
    </message>
    <message>
      <source>A seed is the four groups of letters at the end of key.csv, or a whole number.</source>
      <translation>种子是 key.csv 最后一列的四组字母，或者一个整数。</translation>
    </message>
    <message>
      <source>students, of {count}</source>
      <translation>学生人数（共 {count} 人）</translation>
    </message>
    <message>
      <source>No slip that gdviz can name was made.</source>
      <translation>没有出现 gdviz 能叫出名字的失误。</translation>
    </message>
    <message>
      <source>Click in a box, or press A. Then type a number and press Enter.</source>
      <translation>点一下方框，或按 A。然后输入一个数，再按回车。</translation>
    </message>
    <message>
      <source>Click on the plot, or press A and type where it lands.</source>
      <translation>在图上点一下，或按 A 后输入落点。</translation>
    </message>
    <message>
      <source>Too high</source>
      <translation>太高</translation>
    </message>
    <message>
      <source>Too low</source>
      <translation>太低</translation>
    </message>
    <message>
      <source>new {parameter}</source>
      <translation>新的 {parameter}</translation>
    </message>
    <message>
      <source>Read it off the line, and not off an example.</source>
      <translation>要从直线上读，而不是从某个样本上读。</translation>
    </message>
    <message>
      <source>That is close enough.</source>
      <translation>够接近了。</translation>
    </message>
    <message>
      <source>Go straight up from that x to the line, and then across to the axis.</source>
      <translation>从那个 x 竖直向上到直线，再水平移到纵轴。</translation>
    </message>
    <message>
      <source>The contours of J, with a ring at the start.</source>
      <translation>J 的等高线，圆圈是起点。</translation>
    </message>
    <message>
      <source>your move in {parameter}</source>
      <translation>你对 {parameter} 的移动</translation>
    </message>
    <message>
      <source>where yours would land</source>
      <translation>你的会落在这里</translation>
    </message>
    <message>
      <source>where it lands</source>
      <translation>落点</translation>
    </message>
    <message>
      <source>{heading}, row {row}</source>
      <translation>{heading}，第 {row} 行</translation>
    </message>
    <message>
      <source>Put this row's x into the formula again.</source>
      <translation>请把这一行的 x 再代入公式算一遍。</translation>
    </message>
    <message>
      <source>A square's slope has a 2 in front. Does this J have a ½ that cancels it?</source>
      <translation>平方的斜率前面有个 2。这个 J 有没有 ½ 把它消掉？</translation>
    </message>
    <message>
      <source>Rounded too far</source>
      <translation>舍入过多</translation>
    </message>
    <message>
      <source>That is close. Keep two decimals.</source>
      <translation>很接近了。请保留两位小数。</translation>
    </message>
    <message>
      <source>θ₀ is left out</source>
      <translation>漏了 θ₀</translation>
    </message>
    <message>
      <source>Every prediction has θ₀ added to it.</source>
      <translation>每个预测值都要加上 θ₀。</translation>
    </message>
    <message>
      <source>θ₀ and θ₁ are swapped</source>
      <translation>θ₀ 和 θ₁ 弄反了</translation>
    </message>
    <message>
      <source>θ₁ multiplies x, and θ₀ stands alone.</source>
      <translation>θ₁ 与 x 相乘，θ₀ 单独一项。</translation>
    </message>
    <message>
      <source>The wrong sign</source>
      <translation>正负号反了</translation>
    </message>
    <message>
      <source>An error is the prediction minus y, in that order.</source>
      <translation>误差是预测值减去 y，顺序不能反。</translation>
    </message>
    <message>
      <source>The size is right. Go over the signs again.</source>
      <translation>大小是对的。请再检查正负号。</translation>
    </message>
    <message>
      <source>A sum, not a mean</source>
      <translation>求了和，没有求平均</translation>
    </message>
    <message>
      <source>J divides by m, so its slopes do too.</source>
      <translation>J 除以 m，所以它的斜率也要除以 m。</translation>
    </message>
    <message>
      <source>A mean, not a sum</source>
      <translation>求了平均，而不是求和</translation>
    </message>
    <message>
      <source>This J does not divide by m.</source>
      <translation>这个 J 不除以 m。</translation>
    </message>
    <message>
      <source>A factor of 2</source>
      <translation>差了 2 倍</translation>
    </message>
    <message>
      <source>The x is missing</source>
      <translation>漏乘了 x</translation>
    </message>
    <message>
      <source>A weight's slope counts each error x times.</source>
      <translation>在权重的斜率里，每个误差要算 x 次。</translation>
    </message>
    <message>
      <source>The old value is lost</source>
      <translation>丢了旧值</translation>
    </message>
    <message>
      <source>That is only the move. It starts from the old value.</source>
      <translation>这只是移动量。它要从旧值出发。</translation>
    </message>
    <message>
      <source>Homework needs at least two different values of x.</source>
      <translation>作业至少需要两个不同的 x 值。</translation>
    </message>
    <message>
      <source>The errors give the slope for θ₀. The errors times x give the slope for θ₁.</source>
      <translation>由误差得到 θ₀ 的斜率，由误差乘 x 得到 θ₁ 的斜率。</translation>
    </message>
    <message>
      <source>Each slope comes from the sum of one column. Add it up again.</source>
      <translation>每个斜率来自一列的和。请再加一遍。</translation>
    </message>
    <message>
      <source>Take α times the slope away from the old value, and mind the signs.</source>
      <translation>用旧值减去 α 乘斜率，注意正负号。</translation>
    </message>
    <message>
      <source>That slope comes from a θ that is half updated. Find both slopes first.</source>
      <translation>这个斜率是用更新了一半的 θ 算的。请先求出两个斜率。</translation>
    </message>
    <message>
      <source>Not updated together</source>
      <translation>没有同时更新</translation>
    </message>
    <message>
      <source>The wrong feature</source>
      <translation>用错了特征</translation>
    </message>
    <message>
      <source>Each weight's slope uses its own feature.</source>
      <translation>每个权重的斜率用它自己的特征。</translation>
    </message>
    <message>
      <source>A slope is {factor} times the sum of its column. Then the new value is the old one minus α times the slope.</source>
      <translation>斜率是所在列之和的 {factor} 倍。新值就是旧值减去 α 乘斜率。</translation>
    </message>
    <message>
      <source>Multiply this row's error by its x, and mind the sign.</source>
      <translation>用这一行的误差乘它的 x，注意正负号。</translation>
    </message>
    <message>
      <source>“{text}” is not a number. Type it like −2.5 or 7/3.</source>
      <translation>“{text}”不是数。请写成 −2.5 或 7/3 这样。</translation>
    </message>
    <message>
      <source>“{text}” is a date. A spreadsheet may have made it from a fraction.</source>
      <translation>“{text}”是日期。可能是电子表格把分数变成了日期。</translation>
    </message>
    <message>
      <source>“{text}” is too large to be an answer.</source>
      <translation>“{text}”太大，不可能是答案。</translation>
    </message>
    <message>
      <source>and {count} more rows</source>
      <translation>另有 {count} 行</translation>
    </message>
    <message>
      <source>No points yet</source>
      <translation>还没有点</translation>
    </message>
    <message>
      <source>Too small to draw</source>
      <translation>太小，无法绘制</translation>
    </message>
    <message>
      <source>Penalty λ</source>
      <translation>惩罚系数 λ</translation>
    </message>
    <message>
      <source>Degree {degree}</source>
      <translation>{degree} 次多项式</translation>
    </message>
    <message>
      <source>No scaling</source>
      <translation>不缩放</translation>
    </message>
    <message>
      <source>All rows</source>
      <translation>全部样本</translation>
    </message>
    <message>
      <source>Batch of {size}</source>
      <translation>每批 {size} 个</translation>
    </message>
    <message>
      <source>Cost J({thetas})</source>
      <translation>代价函数 J({thetas})</translation>
    </message>
    <message>
      <source>lowest minimum found {cost}</source>
      <translation>找到的最低极小值 {cost}</translation>
    </message>
    <message>
      <source>minimum {cost}</source>
      <translation>最小值 {cost}</translation>
    </message>
    <message>
      <source>Drawn from {shown} of {m} rows</source>
      <translation>按 {m} 行中的 {shown} 行绘制</translation>
    </message>
    <message>
      <source>Other parameters held at the start</source>
      <translation>其余参数固定在起点</translation>
    </message>
    <message>
      <source>Not linear regression</source>
      <translation>这不是线性回归</translation>
    </message>
    <message>
      <source>Other parameters held at their best</source>
      <translation>其他参数固定在最优值</translation>
    </message>
    <message>
      <source>{name} is constant, so its weight and {intercept} share the intercept.</source>
      <translation>{name} 是常数，所以它的权重与 {intercept} 共同构成截距。</translation>
    </message>
    <message>
      <source>{name} is all ones, so it is x₀, and {intercept} is its weight.</source>
      <translation>{name} 全为 1，所以它就是 x₀，{intercept} 是它的权重。</translation>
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
      <source>Rows left out for a missing value: {rows}.</source>
      <translation>因缺失值略去了 {rows} 行。</translation>
    </message>
    <message>
      <source>In {name}, “{zero}” is 0 and “{one}” is 1.</source>
      <translation>在 {name} 中，“{zero}”为 0，“{one}”为 1。</translation>
    </message>
    <message>
      <source>At this degree the terms are too alike for 16 digits, so no minimum is shown. Lower the degree, centre x or add a penalty.</source>
      <translation>在这个次数下，各项过于相似，16 位数字无法区分，因此不显示最小值。请降低次数、把 x 居中或加上惩罚项。</translation>
    </message>
    <message>
      <source>A boundary can leave no point on the wrong side, so J has no minimum. A penalty gives it one.</source>
      <translation>存在一条边界使任何点都不在错误一侧，所以 J 没有最小值。加上惩罚项后才有。</translation>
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
      <source>{name} counts days from {date}.</source>
      <translation>{name} 是从 {date} 起算的天数。</translation>
    </message>
    <message>
      <source>The training rows are all of one class.</source>
      <translation>训练数据全部属于同一类。</translation>
    </message>
    <message>
      <source>overshoots and grows</source>
      <translation>冲过头且越来越远</translation>
    </message>
    <message>
      <source>bounces for ever</source>
      <translation>永远来回跳</translation>
    </message>
    <message>
      <source>overshoots</source>
      <translation>冲过头</translation>
    </message>
    <message>
      <source>lands at once</source>
      <translation>一步到位</translation>
    </message>
    <message>
      <source>creeps</source>
      <translation>缓慢爬行</translation>
    </message>
    <message>
      <source>1 − α × curvature = 1 − {alpha} × {curvature}</source>
      <translation>1 − α × 曲率 = 1 − {alpha} × {curvature}</translation>
    </message>
    <message>
      <source>stays at 0</source>
      <translation>一直是 0</translation>
    </message>
    <message>
      <source>{axis}: it {does}</source>
      <translation>{axis}：{does}</translation>
    </message>
    <message>
      <source>across the valley</source>
      <translation>横穿山谷</translation>
    </message>
    <message>
      <source>along the valley</source>
      <translation>沿着谷底</translation>
    </message>
    <message>
      <source>{axis}: steep, so it {does}</source>
      <translation>{axis}：陡，所以{does}</translation>
    </message>
    <message>
      <source>{axis}: flat, so it {does}</source>
      <translation>{axis}：平缓，所以{does}</translation>
    </message>
    <message>
      <source>{axis}: steep</source>
      <translation>{axis}：陡</translation>
    </message>
    <message>
      <source>{axis}: flat</source>
      <translation>{axis}：平缓</translation>
    </message>
    <message>
      <source>The gradient points uphill, so the update subtracts it.</source>
      <translation>梯度指向上坡，所以更新时要减去它。</translation>
    </message>
    <message>
      <source>your guess: close</source>
      <translation>你的猜测：很接近</translation>
    </message>
    <message>
      <source>That is close</source>
      <translation>很接近</translation>
    </message>
    <message>
      <source>your guess: uphill</source>
      <translation>你的猜测：上坡了</translation>
    </message>
    <message>
      <source>That way is uphill</source>
      <translation>那边是上坡</translation>
    </message>
    <message>
      <source>your guess: the wrong way</source>
      <translation>你的猜测：方向反了</translation>
    </message>
    <message>
      <source>The wrong way</source>
      <translation>方向反了</translation>
    </message>
    <message>
      <source>This step goes the other way.</source>
      <translation>这一步朝另一边走。</translation>
    </message>
    <message>
      <source>your guess: without α</source>
      <translation>你的猜测：漏了 α</translation>
    </message>
    <message>
      <source>α is left out</source>
      <translation>漏了 α</translation>
    </message>
    <message>
      <source>The move is α times the slope.</source>
      <translation>移动量是 α 乘斜率。</translation>
    </message>
    <message>
      <source>your guess: aimed at the minimum</source>
      <translation>你的猜测：对准了最小值点</translation>
    </message>
    <message>
      <source>It aims at the minimum</source>
      <translation>对准了最小值点</translation>
    </message>
    <message>
      <source>Descent cannot see ★. It feels only the slope underfoot.</source>
      <translation>梯度下降看不见 ★，只感觉得到脚下的坡度。</translation>
    </message>
    <message>
      <source>your guess: too far</source>
      <translation>你的猜测：太远</translation>
    </message>
    <message>
      <source>Too far</source>
      <translation>太远</translation>
    </message>
    <message>
      <source>The step is shorter.</source>
      <translation>这一步没有这么长。</translation>
    </message>
    <message>
      <source>your guess: too short</source>
      <translation>你的猜测：太近</translation>
    </message>
    <message>
      <source>Too short</source>
      <translation>太近</translation>
    </message>
    <message>
      <source>The step is longer.</source>
      <translation>这一步还要长些。</translation>
    </message>
    <message>
      <source>your guess: off to one side</source>
      <translation>你的猜测：偏了</translation>
    </message>
    <message>
      <source>Off to one side</source>
      <translation>偏了</translation>
    </message>
    <message>
      <source>Work out the move of each parameter by itself.</source>
      <translation>请分别算出每个参数的移动量。</translation>
    </message>
    <message>
      <source>A script holds 1 to 300,000 values. Export larger data as CSV.</source>
      <translation>脚本可容纳 1 到 300,000 个值。更大的数据请导出为 CSV。</translation>
    </message>
    <message>
      <source>wrong sign</source>
      <translation>符号写反</translation>
    </message>
    <message>
      <source>fixed α</source>
      <translation>α 固定</translation>
    </message>
    <message>
      <source>linear</source>
      <translation>线性</translation>
    </message>
    <message>
      <source>One at a time</source>
      <translation>逐个更新</translation>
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
      <source>plain</source>
      <translation>普通梯度下降</translation>
    </message>
    <message>
      <source>unscaled</source>
      <translation>未缩放</translation>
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
      <source>hills</source>
      <translation>山丘</translation>
    </message>
    <message>
      <source>a function</source>
      <translation>函数</translation>
    </message>
    <message>
      <source>right code</source>
      <translation>正确的代码</translation>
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
      <source>{effect}: at step {step} J is {cost}, where the right code has {right}.</source>
      <translation>{effect}：第 {step} 步时 J 是 {cost}，而正确的代码是 {right}。</translation>
    </message>
    <message>
      <source>{effect}.</source>
      <translation>{effect}。</translation>
    </message>
    <message>
      <source>{effect}, but the run starts on a minimum, and stays there.</source>
      <translation>{effect}，但起点就在最小值处，并且一直留在那里。</translation>
    </message>
    <message>
      <source>{effect}, but the run still reaches a minimum, at step {step}.</source>
      <translation>{effect}，但仍在第 {step} 步到达最小值。</translation>
    </message>
    <message>
      <source>{effect}, and the run diverges.</source>
      <translation>{effect}，于是发散了。</translation>
    </message>
    <message>
      <source>The right code: {words}</source>
      <translation>正确的代码：{words}</translation>
    </message>
    <message>
      <source>The run has arrived at a minimum, where J is {cost}.</source>
      <translation>已经到达极小值点，此处 J 为 {cost}。</translation>
    </message>
    <message>
      <source>The next step would land where J cannot be computed.</source>
      <translation>下一步会落到无法计算 J 的地方。</translation>
    </message>
    <message>
      <source>This step goes nowhere, since the gradient here is 0.</source>
      <translation>这里的梯度为 0，所以这一步原地不动。</translation>
    </message>
    <message>
      <source>This step leaves J where it is, at {cost}.</source>
      <translation>这一步之后 J 不变，仍为 {cost}。</translation>
    </message>
    <message>
      <source>This step jumps across the valley, and lands just as high, at {cost}.</source>
      <translation>这一步跨过了山谷，落点一样高，J 仍为 {cost}。</translation>
    </message>
    <message>
      <source>This step arrives at a minimum</source>
      <translation>这一步到达极小值点</translation>
    </message>
    <message>
      <source>This step goes downhill</source>
      <translation>这一步在下坡</translation>
    </message>
    <message>
      <source>This step creeps downhill</source>
      <translation>这一步缓慢下坡</translation>
    </message>
    <message>
      <source>This step creeps along the floor of the valley</source>
      <translation>这一步沿着谷底缓慢前行</translation>
    </message>
    <message>
      <source>This step jumps across the valley, and still lands lower</source>
      <translation>这一步跨过了山谷，但落点仍然更低</translation>
    </message>
    <message>
      <source>This step sets off downhill, but goes too far and lands higher</source>
      <translation>这一步起初在下坡，但走得太远，落点反而更高</translation>
    </message>
    <message>
      <source>This step follows its batch the wrong way</source>
      <translation>这一步被它的批次带错了方向</translation>
    </message>
    <message>
      <source>The earlier steps carry this one uphill</source>
      <translation>之前各步的惯性把这一步带上了坡</translation>
    </message>
    <message>
      <source>This step lands higher</source>
      <translation>这一步的落点更高</translation>
    </message>
    <message>
      <source>{words}: {change}.</source>
      <translation>{words}：{change}。</translation>
    </message>
    <message>
      <source>{words}.</source>
      <translation>{words}。</translation>
    </message>
    <message>
      <source>J falls from {before} to {after}</source>
      <translation>J 从 {before} 降到 {after}</translation>
    </message>
    <message>
      <source>J falls by only {amount}</source>
      <translation>J 只下降了 {amount}</translation>
    </message>
    <message>
      <source>J rises from {before} to {after}</source>
      <translation>J 从 {before} 升到 {after}</translation>
    </message>
    <message>
      <source>J rises by only {amount}</source>
      <translation>J 只上升了 {amount}</translation>
    </message>
    <message>
      <source>α is the learning rate, which scales each step.</source>
      <translation>α 是学习率，它决定每一步的大小。</translation>
    </message>
    <message>
      <source>J is the cost, which descent tries to make small.</source>
      <translation>J 是代价（也叫损失函数），梯度下降要让它变小。</translation>
    </message>
    <message>
      <source>The gradient ∇J holds the slope of J along each parameter, and points uphill.</source>
      <translation>梯度 ∇J 由 J 沿每个参数的斜率组成，指向上坡方向。</translation>
    </message>
    <message>
      <source>An error is h(x) − y: how far one prediction is above the true value.</source>
      <translation>误差是 h(x) − y：一个预测比真实值高出多少。</translation>
    </message>
    <message>
      <source>:= means “becomes”. The right side is worked out, and replaces the left.</source>
      <translation>:= 表示“变成”：先算出右边，再用它替换左边。</translation>
    </message>
    <message>
      <source>j says which parameter. The same update is made for each of them.</source>
      <translation>j 表示第几个参数。每个参数都做同样的更新。</translation>
    </message>
    <message>
      <source>h(x) is the hypothesis: what the model predicts for x, with this step's θ.</source>
      <translation>h(x) 是假设函数：模型用这一步的 θ 对 x 做出的预测。</translation>
    </message>
    <message>
      <source>i says which example. The ⁽ⁱ⁾ above a letter is not a power.</source>
      <translation>i 表示第几个样本。字母右上角的 ⁽ⁱ⁾ 不是乘方。</translation>
    </message>
    <message>
      <source>Σ adds up what follows it, once for each example that the step uses.</source>
      <translation>Σ 把它后面的式子加起来，这一步用到的每个样本各算一次。</translation>
    </message>
    <message>
      <source>B is the batch: the examples that this one step looks at.</source>
      <translation>B 是批次：这一步所看的那些样本。</translation>
    </message>
    <message>
      <source>The method keeps this from step to step, as a memory of the earlier gradients.</source>
      <translation>这种方法把它从一步保留到下一步，用来记住先前的梯度。</translation>
    </message>
    <message>
      <source>{name} is the weight of {term}.</source>
      <translation>{name} 是 {term} 的权重。</translation>
    </message>
    <message>
      <source>{name} is a parameter, which descent changes.</source>
      <translation>{name} 是一个参数，由梯度下降来调整。</translation>
    </message>
    <message>
      <source>{name} is the intercept: the value of {h} where {x} is 0.</source>
      <translation>{name} 是截距：{x} 为 0 时 {h} 的值。</translation>
    </message>
    <message>
      <source>{name} is the intercept: the one parameter that multiplies no feature.</source>
      <translation>{name} 是截距：唯一不与特征相乘的参数。</translation>
    </message>
    <message>
      <source>{name} is the weight that tilts the line: {h} changes by so much for each unit of {x}.</source>
      <translation>{name} 是决定直线倾斜程度的权重：{x} 每增加 1，{h} 就变化这么多。</translation>
    </message>
    <message>
      <source>x is what the prediction is made from: {names}.</source>
      <translation>x 是用来做预测的量：{names}。</translation>
    </message>
    <message>
      <source>{theta} holds the parameters, which descent changes.</source>
      <translation>{theta} 是全部参数，由梯度下降来调整。</translation>
    </message>
    <message>
      <source>y is the true value, which is to be predicted: {name}.</source>
      <translation>y 是要预测的真实值：{name}。</translation>
    </message>
    <message>
      <source>m is the number of training examples: {m}.</source>
      <translation>m 是训练样本的个数：{m}。</translation>
    </message>
    <message>
      <source>λ sets the penalty on large weights. It is {value}.</source>
      <translation>λ 决定对大权重的惩罚力度。现在是 {value}。</translation>
    </message>
    <message>
      <source>β is the share of its memory that the method keeps at each step: {value}.</source>
      <translation>β 是这种方法每一步保留记忆的比例：{value}。</translation>
    </message>
    <message>
      <source>x′ is x after scaling.</source>
      <translation>x′ 是缩放后的 x。</translation>
    </message>
    <message>
      <source>X has a row for each example, with a 1 for the intercept.</source>
      <translation>X 的每一行是一个样本，另有一个 1 对应截距。</translation>
    </message>
    <message>
      <source>X has a row for each example, with a 0 for the intercept, which is held.</source>
      <translation>X 的每一行是一个样本；截距被固定，所以对应的位置是 0。</translation>
    </message>
    <message>
      <source>It is now {value}.</source>
      <translation>现在是 {value}。</translation>
    </message>
    <message>
      <source>An error is h(x) − y. With absolute error, only its sign goes into a step.</source>
      <translation>误差是 h(x) − y。使用绝对误差时，更新只用到它的符号。</translation>
    </message>
    <message>
      <source>This step takes it from its batch alone.</source>
      <translation>这一步只用它的批次来求梯度。</translation>
    </message>
    <message>
      <source>The panel “{name}” has no part {part}.</source>
      <translation>面板“{name}”没有编号为 {part} 的部分。</translation>
    </message>
    <message>
      <source>The surface is seen from an elevation of 0° to 90°.</source>
      <translation>曲面的观察仰角须在 0° 到 90° 之间。</translation>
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
      <source>Each α must be a number above 0.</source>
      <translation>每个 α 都必须是大于 0 的数。</translation>
    </message>
    <message>
      <source>Each λ must be 0 or a number above it.</source>
      <translation>每个 λ 都必须是不小于 0 的数。</translation>
    </message>
    <message>
      <source>Each degree must be a whole number from 1 up.</source>
      <translation>每个次数都必须是不小于 1 的整数。</translation>
    </message>
    <message>
      <source>Each batch size must be a whole number from 1 up, or “all”.</source>
      <translation>每个批量大小都必须是不小于 1 的整数，或者写“all”（全部）。</translation>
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
      <source>Hung-yi Lee</source>
      <translation>李宏毅</translation>
    </message>
    <message>
      <source>Hung-yi Lee, before 2021</source>
      <translation>李宏毅（2021 年之前）</translation>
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
      <source>Google's crash course</source>
      <translation>谷歌速成课程</translation>
    </message>
    <message>
      <source>Dive into Deep Learning</source>
      <translation>动手学深度学习</translation>
    </message>
    <message>
      <source>Choose different columns for each x and for y.</source>
      <translation>每个 x 和 y 都要选不同的列。</translation>
    </message>
    <message>
      <source>There is no loss “{name}”.</source>
      <translation>没有名为“{name}”的损失函数。</translation>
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
      <source>A cost without data has no rows to batch and no intercept to hold.</source>
      <translation>没有数据的代价函数既不能分批，也没有截距可固定。</translation>
    </message>
    <message>
      <source>A cost without data has no degree, penalty, loss or rows to hold out.</source>
      <translation>没有数据的代价函数没有次数、惩罚项、损失函数，也没有可留出的行。</translation>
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
      <source>Weight of x</source>
      <translation>x 的权重</translation>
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
      <source>With this loss, rows times terms may be {most} at most, and here they are {values}. Use fewer rows or features, or squared error.</source>
      <translation>使用这种损失时，行数乘以项数最多为 {most}，而这里是 {values}。请减少行数或特征，或改用平方误差。</translation>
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
      <source>House prices, in 1000 ft²</source>
      <translation>房价（千平方英尺）</translation>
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
      <source>One far point</source>
      <translation>一个离群点</translation>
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
      <source>Each tried start must have a number for each θ.</source>
      <translation>每个试过的起点都必须为每个 θ 给出一个数。</translation>
    </message>
    <message>
      <source>Choose two different θ from θ₀ to θ number {last}.</source>
      <translation>请在第 0 到第 {last} 个 θ 中选两个不同的。</translation>
    </message>
    <message>
      <source>Classes have only one loss, so there is none to compare it with.</source>
      <translation>分类问题只有一种损失，没有别的损失可以比较。</translation>
    </message>
    <message>
      <source>With this much data, the degree can only be 1.</source>
      <translation>数据量这么大时，次数只能是 1。</translation>
    </message>
    <message>
      <source>Without data, only α and the method can be compared.</source>
      <translation>没有数据时，只能比较 α 和方法。</translation>
    </message>
    <message>
      <source>At most {most} tried starts are kept, all of them finite.</source>
      <translation>最多保留 {most} 个试过的起点，而且都必须是有限的数。</translation>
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
      <source>in “{cell}”, the day or the month may come first.</source>
      <translation>“{cell}”可能是日在前，也可能是月在前。</translation>
    </message>
    <message>
      <source>“{cell}” is not a date.</source>
      <translation>“{cell}”不是日期。</translation>
    </message>
    <message>
      <source>Say {first} or {second}</source>
      <translation>请指定 {first} 或 {second}</translation>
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
      <source>It is a sparse ARFF file. Open it in Weka, and save it as CSV.</source>
      <translation>这是稀疏格式的 ARFF 文件。请用 Weka 打开，另存为 CSV。</translation>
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
      <source>These lists do not make a table of rows and columns.</source>
      <translation>这些列表不能组成有行有列的表格。</translation>
    </message>
    <message>
      <source>“{text}” is a calculation, and gdviz never runs code. Print the values, and paste those.</source>
      <translation>“{text}”是一个计算式，而 gdviz 从不执行代码。请先输出数值，再粘贴。</translation>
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
      <source>Lists can be 5,000,000 characters long at most. Save the data as CSV or .npy.</source>
      <translation>列表最长为 5,000,000 个字符。请把数据保存为 CSV 或 .npy。</translation>
    </message>
    <message>
      <source>Some of these lists have a name and some have none. Name them all, as in x = [1, 2].</source>
      <translation>这些列表有的有名称，有的没有。请全部命名，例如 x = [1, 2]。</translation>
    </message>
    <message>
      <source>“{name}” is given a value twice. Paste it only once.</source>
      <translation>“{name}”被赋值了两次。请只粘贴一次。</translation>
    </message>
    <message>
      <source>array</source>
      <translation>数组</translation>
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
      <source>It is a very old Excel file. Open it in a spreadsheet, and save it as xlsx or CSV.</source>
      <translation>这是很旧的 Excel 文件。请用电子表格软件打开，另存为 xlsx 或 CSV。</translation>
    </message>
    <message>
      <source>It is a Python pickle, which could run code when opened. Save the data as CSV or .npy.</source>
      <translation>这是 Python 的 pickle 文件，打开时可能执行代码。请把数据保存为 CSV 或 .npy。</translation>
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
      <source>Row {row} cannot be read: {reason}.</source>
      <translation>无法读取第 {row} 行：{reason}。</translation>
    </message>
    <message>
      <source>Row {row} opens a quotation mark that is never closed.</source>
      <translation>第 {row} 行的引号没有闭合。</translation>
    </message>
    <message>
      <source>The workbook cannot be read: {reason}</source>
      <translation>无法读取工作簿：{reason}</translation>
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
      <source>This print was cut short with “…”, so some values are not in it. Print them all, as with array.tolist() or df.to_csv(), or save them to a file.</source>
      <translation>这段输出用“…”省略了一部分数值。请完整输出（例如用 array.tolist() 或 df.to_csv()），或保存为文件。</translation>
    </message>
    <message>
      <source>It has no rows of numbers.</source>
      <translation>没有包含数字的行。</translation>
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
      <source>Text outside the table, from row {row}, was left out with its numbers.</source>
      <translation>表格以外的文字（从第 {row} 行起）及其中的数字已略去。</translation>
    </message>
    <message>
      <source>Row {row} ({label}) is a summary, and was left out.</source>
      <translation>第 {row} 行（{label}）是汇总行，已略去。</translation>
    </message>
    <message>
      <source>Is “{row}” the header, or a row of data?</source>
      <translation>“{row}”是表头，还是一行数据？</translation>
    </message>
    <message>
      <source>The header has {names} cells but the rows have {cells}. If numbers have a comma or a space in them, put them in quotes. Or skip the header with --skip-rows.</source>
      <translation>表头有 {names} 个单元格，而各行有 {cells} 个。如果数字中含有逗号或空格，请加上引号；也可以用 --skip-rows 跳过表头。</translation>
    </message>
    <message>
      <source>Are these lines the names of the columns: “{lines}”?</source>
      <translation>这几行是各列的名称吗：“{lines}”？</translation>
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
      <source>Row {row} has {cells} cells where the table has {width}: {text}</source>
      <translation>第 {row} 行有 {cells} 个单元格，而表格有 {width} 列：{text}</translation>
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
      <source>It has {rows} rows of {columns} values. Is it on its side?</source>
      <translation>它有 {rows} 行，每行 {columns} 个值。表格是横排的吗？</translation>
    </message>
    <message>
      <source>“{name}” counts the rows, and is used as a feature.</source>
      <translation>“{name}”列逐行加一，已用作特征。</translation>
    </message>
    <message>
      <source>Passed over: {names}.</source>
      <translation>已跳过：{names}。</translation>
    </message>
    <message>
      <source>Other usable columns: {names}.</source>
      <translation>其他可用的列：{names}。</translation>
    </message>
    <message>
      <source>an id</source>
      <translation>编号</translation>
    </message>
    <message>
      <source>taken for row numbers</source>
      <translation>视为行号</translation>
    </message>
    <message>
      <source>constant</source>
      <translation>常数</translation>
    </message>
    <message>
      <source>a cell cannot be read</source>
      <translation>有单元格无法读取</translation>
    </message>
    <message>
      <source>It holds {count} tables, which begin at rows {rows}.</source>
      <translation>其中有 {count} 个表格，分别从第 {rows} 行开始。</translation>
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
      <source>The first row is the sum of the others, and was left out.</source>
      <translation>第一行是其余各行之和，已略去。</translation>
    </message>
    <message>
      <source>The last row is the sum of the others, and was left out.</source>
      <translation>最后一行是其余各行之和，已略去。</translation>
    </message>
    <message>
      <source>Left out, since not readable as numbers, dates or just two words: {names}.</source>
      <translation>这些列无法读作数字、日期或只有两种取值的文字，已略去：{names}。</translation>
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
      <source>It needs two columns, x and y, and has only “{name}”.</source>
      <translation>需要 x 和 y 两列，但只有“{name}”。</translation>
    </message>
    <message>
      <source>No rows have a value in every chosen column.</source>
      <translation>没有哪一行在所选的各列中都有值。</translation>
    </message>
    <message>
      <source>Column “{name}” does not hold numbers, dates or just two words.</source>
      <translation>“{name}”列的内容既不是数字或日期，也不是只有两种取值的文字。</translation>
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
      <source>It has more than the limit of 5,000 rows.</source>
      <translation>它超过了 5,000 行的上限。</translation>
    </message>
    <message>
      <source>Σ log loss</source>
      <translation>Σ 对数损失</translation>
    </message>
    <message>
      <source>too large</source>
      <translation>过大</translation>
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
      <source>absolute</source>
      <translation>绝对误差</translation>
    </message>
    <message>
      <source>logistic</source>
      <translation>逻辑回归</translation>
    </message>
    <message>
      <source>gdviz does not know {name}.</source>
      <translation>gdviz 不认识 {name}。</translation>
    </message>
    <message>
      <source>The colours are {names}.</source>
      <translation>可用的颜色：{names}。</translation>
    </message>
    <message>
      <source>A formula can have {count} characters at most.</source>
      <translation>一个公式最多 {count} 个字符。</translation>
    </message>
    <message>
      <source>An &amp; parts the columns of a table. For the sign itself, write \&amp;.</source>
      <translation>&amp; 用来分隔表格的各列。要显示这个符号本身，请写 \&amp;。</translation>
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
      <source>Only plain words can stand in {command}.</source>
      <translation>{command} 中只能写普通文字。</translation>
    </message>
    <message>
      <source>An array begins with its columns, such as {example}.</source>
      <translation>array 须先写明各列，例如 {example}。</translation>
    </message>
    <message>
      <source>The formula is too large to show.</source>
      <translation>公式太大，无法显示。</translation>
    </message>
    <message>
      <source>Something is missing or out of place, such as what should follow ^, _ or a command.</source>
      <translation>有内容缺失或位置不对，例如 ^、_ 或某个命令后面缺了东西。</translation>
    </message>
    <message>
      <source>Put “{letter}” outside the formula, whose font lacks it.</source>
      <translation>请把“{letter}”放在公式外面，公式字体里没有这个字。</translation>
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
      <source>Diverges: J keeps growing</source>
      <translation>发散：J 不断增大</translation>
    </message>
    <message>
      <source>Computing step {step}…</source>
      <translation>正在计算第 {step} 步…</translation>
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
      <source>Far too slow: it needs {count} steps</source>
      <translation>太慢了：需要 {count} 步</translation>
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
      <source>Diverges: α is above {limit}</source>
      <translation>发散：α 大于 {limit}</translation>
    </message>
    <message>
      <source>Diverges: θ runs away after step {step}</source>
      <translation>发散：第 {step} 步之后 θ 趋于无穷</translation>
    </message>
    <message>
      <source>Diverges: J keeps falling</source>
      <translation>发散：J 不断下降</translation>
    </message>
    <message>
      <source>Diverges: J overflows after step {step}</source>
      <translation>发散：第 {step} 步之后 J 溢出</translation>
    </message>
    <message>
      <source>Diverges: J swings ever wider</source>
      <translation>发散：J 的摆动越来越大</translation>
    </message>
    <message>
      <source>At step {step} J is {cost}, where it began</source>
      <translation>第 {step} 步时 J 为 {cost}，与起点相同</translation>
    </message>
    <message>
      <source>Not a simultaneous update. {verdict}</source>
      <translation>不是同时更新。{verdict}</translation>
    </message>
    <message>
      <source>J falls, but has no minimum to reach</source>
      <translation>J 在下降，但没有可以到达的最小值</translation>
    </message>
    <message>
      <source>J falls, but its minimum is too ill-conditioned to find</source>
      <translation>J 在下降，但问题过于病态，求不出最小值</translation>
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
      <source>Leaves the function's domain after step {step}</source>
      <translation>第 {step} 步之后离开函数的定义域</translation>
    </message>
    <message>
      <source>The step after step {step} cannot be computed</source>
      <translation>第 {step} 步之后无法继续计算</translation>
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
      <source>θ runs off to where J is too flat to compute</source>
      <translation>θ 越跑越远，直到 J 平坦得无法计算</translation>
    </message>
    <message>
      <source>Stalls: here J is too flat to compute</source>
      <translation>停滞：此处 J 平坦得无法计算</translation>
    </message>
    <message>
      <source>Stalls, with J at {cost}</source>
      <translation>停滞，J 为 {cost}</translation>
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
      <source>Learning from examples</source>
      <translation>从样本中学习</translation>
    </message>
    <message>
      <source>What will the next house sell for?</source>
      <translation>下一套房子能卖多少钱？</translation>
    </message>
    <message>
      <source>Ask how they would price a house. Most answers compare it with similar houses: that is already learning from examples.</source>
      <translation>问学生会怎样给房子估价。多数回答是和相似的房子比较：这已经是从样本中学习了。</translation>
    </message>
    <message>
      <source>Nobody gave us a rule. We have only the prices that other houses sold for.</source>
      <translation>没有人给我们规则。我们只知道别的房子卖了多少钱。</translation>
    </message>
    <message>
      <source>the next house: size {query}, price unknown</source>
      <translation>下一套房子：面积 {query}，价格未知</translation>
    </message>
    <message>
      <source>Each sale is one example</source>
      <translation>每一笔成交是一个样本</translation>
    </message>
    <message>
      <source>These are real sales from Ames, Iowa. Hover over a row to light its point. The raised (i) is a row number, not a power.</source>
      <translation>这些是美国艾奥瓦州埃姆斯市的真实成交记录。把指针移到某一行，对应的点会亮起。上标 (i) 是行号，不是乘方。</translation>
    </message>
    <message>
      <source>A row holds a size x and a price y. These m = {m} rows are the **training set**.</source>
      <translation>每一行有面积 x 和价格 y。这 m = {m} 行就是**训练集**。</translation>
    </message>
    <message>
      <source>Example number i is written $(x^{(i)}, y^{(i)})$. Each one is a row, and a point.</source>
      <translation>第 i 个样本记作 $(x^{(i)}, y^{(i)})$。它既是一行，也是一个点。</translation>
    </message>
    <message>
      <source>Larger houses tend to cost more, but no straight line fits them exactly.</source>
      <translation>房子越大往往越贵，但没有哪条直线能完全吻合。</translation>
    </message>
    <message>
      <source>the largest, but not the dearest</source>
      <translation>面积最大</translation>
    </message>
    <message>
      <source>the dearest</source>
      <translation>价格最高</translation>
    </message>
    <message>
      <source>Learning moves a line onto the examples</source>
      <translation>学习就是把直线移到样本上</translation>
    </message>
    <message>
      <source>Let them object to the first line before you play. Do not explain yet how the line moves: that is the rest of this week.</source>
      <translation>播放之前，先让学生指出第一条直线哪里不对。暂时不要解释直线是怎样移动的：那是本周后面的内容。</translation>
    </message>
    <message>
      <source>Where would you move this line?</source>
      <translation>你会把这条直线往哪里移？</translation>
    </message>
    <message>
      <source>Our rule is a straight line. This one is a poor guess.</source>
      <translation>我们的规则是一条直线。这一条猜得不好。</translation>
    </message>
    <message>
      <source>A **hypothesis** {h} is a rule that turns a size into a price.</source>
      <translation>**假设函数** {h} 是把面积变成价格的规则。</translation>
    </message>
    <message>
      <source>Straight up | That would suit the large houses, and miss the small ones by even more.</source>
      <translation>直接上移 | 这样适合大房子，但离小房子更远了。</translation>
    </message>
    <message>
      <source>Straight down | That would suit the small houses, and miss the large ones by even more.</source>
      <translation>直接下移 | 这样适合小房子，但离大房子更远了。</translation>
    </message>
    <message>
      <source>* Turn it, so that it rises</source>
      <translation>* 转一转，让它上升</translation>
    </message>
    <message>
      <source>a first guess</source>
      <translation>最初的猜测</translation>
    </message>
    <message>
      <source>A learning algorithm turns it for us, using only the examples. The faint line was our guess.</source>
      <translation>学习算法只依靠样本，就替我们把它转了过来。浅色的是最初的猜测。</translation>
    </message>
    <message>
      <source>Now it can price a house that it has never seen</source>
      <translation>现在它能给没见过的房子估价</translation>
    </message>
    <message>
      <source>Drag the diamond to price other sizes. Ask how far they would trust the line beyond the largest house.</source>
      <translation>拖动菱形，给其他面积估价。问学生：超出最大的房子以后，这条直线还有多可信？</translation>
    </message>
    <message>
      <source>What price does it predict for size {query}?</source>
      <translation>面积为 {query} 时，预测的价格是多少？</translation>
    </message>
    <message>
      <source>No house in the training set has this size. Use the line, or its formula.</source>
      <translation>训练集里没有这个面积的房子。可以看直线，也可以用公式。</translation>
    </message>
    <message>
      <source>Go up from the size to the line. Its height is the price: {prediction} thousand dollars.</source>
      <translation>从面积向上走到直线，那里的高度就是价格：{prediction} 千美元。</translation>
    </message>
    <message>
      <source>Predicting a number is called **regression**.</source>
      <translation>预测一个数值，叫作**回归**。</translation>
    </message>
    <message>
      <source>price {prediction}</source>
      <translation>价格 {prediction}</translation>
    </message>
    <message>
      <source>What to remember</source>
      <translation>本课要点</translation>
    </message>
    <message>
      <source>Mitchell's definition: a program learns if its performance at a task improves with experience. We still lack a measure of performance.</source>
      <translation>Mitchell 的定义：如果程序在某项任务上的表现随经验而提高，它就在学习。我们还缺少衡量表现的办法。</translation>
    </message>
    <message>
      <source>The training set is m examples, each with an input x and an answer y.</source>
      <translation>训练集是 m 个样本，每个样本有输入 x 和答案 y。</translation>
    </message>
    <message>
      <source>Learning turns the training set into a hypothesis {h}.</source>
      <translation>学习把训练集变成一个假设函数 {h}。</translation>
    </message>
    <message>
      <source>The aim is to predict well for inputs that were not in it.</source>
      <translation>目标是对没见过的输入，也能做出准确的预测。</translation>
    </message>
    <message>
      <source>Hypothesis and cost</source>
      <translation>假设函数与代价函数</translation>
    </message>
    <message>
      <source>Which line is better?</source>
      <translation>哪条直线更好？</translation>
    </message>
    <message>
      <source>Take a vote, and ask how to settle it. Someone will propose adding up the errors: keep that for two pages on.</source>
      <translation>先让学生表决，再问怎样才能分出高下。会有人提出把误差加起来：留到两页之后再谈。</translation>
    </message>
    <message>
      <source>A computer cannot look at the picture. It needs one number to compare lines by.</source>
      <translation>计算机不会看图。它需要一个数来比较不同的直线。</translation>
    </message>
    <message>
      <source>Two numbers choose the line</source>
      <translation>两个数决定一条直线</translation>
    </message>
    <message>
      <source>You can drag the line itself. Both numbers in the formula follow.</source>
      <translation>可以直接拖动直线，公式里的两个数会跟着变。</translation>
    </message>
    <message>
      <source>They are called the **parameters**.</source>
      <translation>它们叫作**参数**。</translation>
    </message>
    <message>
      <source>{θ₀} is the height at x = 0. Raising it lifts the whole line off the faint one.</source>
      <translation>{θ₀} 是 x = 0 处的高度。增大它，整条直线就从浅色的位置上移。</translation>
    </message>
    <message>
      <source>Put {θ₀} back to {theta0}. Raising {θ₁}, the **weight** of x, tilts the line.</source>
      <translation>把 {θ₀} 改回 {theta0}。增大 x 的**权重** {θ₁}，直线就倾斜。</translation>
    </message>
    <message>
      <source>Errors can cancel each other</source>
      <translation>误差会互相抵消</translation>
    </message>
    <message>
      <source>This flat line misses two of the three points, yet its errors add up to zero. Dropping the signs would also cure that, as the next lesson shows.</source>
      <translation>这条水平线错过了三个点中的两个，误差之和却是零。去掉符号也能解决这个问题，下一课会讲到。</translation>
    </message>
    <message>
      <source>Is the sum of the errors a fair score?</source>
      <translation>用误差之和来打分，合理吗？</translation>
    </message>
    <message>
      <source>Each example has an error. We want one score for the whole line.</source>
      <translation>每个样本都有一个误差。我们想给整条直线打一个分。</translation>
    </message>
    <message>
      <source>An **error** is the prediction minus the answer.</source>
      <translation>**误差**是预测值减去真实值。</translation>
    </message>
    <message>
      <source>Yes | Add up the errors of this line. Does it deserve that score?</source>
      <translation>合理 | 把这条直线的误差加起来。它配得上这个分数吗？</translation>
    </message>
    <message>
      <source>* No, it is not</source>
      <translation>* 不合理</translation>
    </message>
    <message>
      <source>No. This line misses two points, yet its errors add up to nothing.</source>
      <translation>不合理。有两个点不在直线上，误差之和却是零。</translation>
    </message>
    <message>
      <source>So square each error first. A square is an area, and is never negative.</source>
      <translation>所以先把每个误差平方。误差的平方就是正方形的面积，不会是负的。</translation>
    </message>
    <message>
      <source>The better line has the smaller cost</source>
      <translation>直线越好，代价越小</translation>
    </message>
    <message>
      <source>Read the formula from the inside out: one error, its square, the sum, the factor. Many notes use the word loss for J too; here loss is one example's share.</source>
      <translation>由内向外读这个公式：一个误差、它的平方、求和、系数。很多讲义把 J 也叫作损失函数；这里“代价”指 J，“损失”指单个样本的那一份。</translation>
    </message>
    <message>
      <source>Which line has the smaller J?</source>
      <translation>哪条直线的 J 更小？</translation>
    </message>
    <message>
      <source>The **cost** J is {cost_words} of the squared errors.</source>
      <translation>**代价函数** J 是各误差平方的{cost_words}。（很多讲义也把 J 叫作损失函数。）</translation>
    </message>
    <message>
      <source>The orange one | Look at the large houses. How far does each line miss them?</source>
      <translation>橙色的 | 看看那些大房子。两条直线各差了多少？</translation>
    </message>
    <message>
      <source>* The green one</source>
      <translation>* 绿色的</translation>
    </message>
    <message>
      <source>Green wins. These are orange's errors: it misses the expensive houses by a long way.</source>
      <translation>绿色胜出。图中是橙色直线的误差：它离那些贵的房子太远了。</translation>
    </message>
    <message>
      <source>Orange: $\color{orange}{J = {cost}}$</source>
      <translation>橙色：$\color{orange}{J = {cost}}$</translation>
    </message>
    <message>
      <source>Green: $\color{green}{J = {pinned1.cost}}$</source>
      <translation>绿色：$\color{green}{J = {pinned1.cost}}$</translation>
    </message>
    <message>
      <source>orange misses by {example32.miss}</source>
      <translation>橙色差了 {example32.miss}</translation>
    </message>
    <message>
      <source>Move the orange line here, and no line beats it. Learning means finding this line.</source>
      <translation>把橙色直线移到这里，就没有哪条直线能胜过它。学习就是要找到这条直线。</translation>
    </message>
    <message>
      <source>Stress that J depends on the parameters. The data is fixed, and only the line changes.</source>
      <translation>强调 J 是参数的函数。数据是固定的，变的只有直线。</translation>
    </message>
    <message>
      <source>The parameters {θ₀} and {θ₁} choose the line.</source>
      <translation>参数 {θ₀} 和 {θ₁} 决定直线。</translation>
    </message>
    <message>
      <source>The cost squares each error, so that none can cancel another.</source>
      <translation>代价函数把每个误差平方，使它们不能互相抵消。</translation>
    </message>
    <message>
      <source>The best line is the one with the smallest J. Here that is {cost}.</source>
      <translation>最好的直线就是 J 最小的那一条。这里 J = {cost}。</translation>
    </message>
    <message>
      <source>Why squares?</source>
      <translation>为什么用平方？</translation>
    </message>
    <message>
      <source>What does one wrong number do?</source>
      <translation>一个错误数据，影响有多大？</translation>
    </message>
    <message>
      <source>Real data has typing slips, broken sensors and mixed units.</source>
      <translation>真实数据里有录入错误、传感器故障和混用的单位。</translation>
    </message>
    <message>
      <source>We squared the errors so that they could not cancel. Dropping their signs would do that too.</source>
      <translation>平方能让误差不再互相抵消。其实，去掉符号也可以。</translation>
    </message>
    <message>
      <source>a typing slip</source>
      <translation>录入错误</translation>
    </message>
    <message>
      <source>That is often what we want: one price that is far out does more harm than several that are a little out.</source>
      <translation>这常常正是我们想要的：一个差得很远的估价，比几个略有偏差的估价危害更大。</translation>
    </message>
    <message>
      <source>A doubled error adds how many times as much?</source>
      <translation>误差加倍，它对 J 的贡献变为几倍？</translation>
    </message>
    <message>
      <source>The first error is twice as long as the second. Think of what each adds to J.</source>
      <translation>第一个误差是第二个的两倍。想一想它们各自对 J 的贡献。</translation>
    </message>
    <message>
      <source>The errors are {example1.error}, {example2.error} and {example3.error}.</source>
      <translation>三个误差是 {example1.error}、{example2.error} 和 {example3.error}。</translation>
    </message>
    <message>
      <source>Twice as much | That is its length. J adds up areas.</source>
      <translation>两倍 | 那是它的长度。J 加的是面积。</translation>
    </message>
    <message>
      <source>* Four times as much</source>
      <translation>* 四倍</translation>
    </message>
    <message>
      <source>Four times as much: its square is twice as wide, and twice as tall.</source>
      <translation>四倍：它的正方形，宽是两倍，高也是两倍。</translation>
    </message>
    <message>
      <source>Their squares are four, one and zero.</source>
      <translation>它们的平方是四、一和零。</translation>
    </message>
    <message>
      <source>So the best line works hardest to avoid a large miss.</source>
      <translation>所以最好的直线会尽力避免大的误差。</translation>
    </message>
    <message>
      <source>So one far point drags the whole line</source>
      <translation>所以一个离群点就能拖动整条直线</translation>
    </message>
    <message>
      <source>Drag the far point up to where it belongs, and see which line has the smaller J then.</source>
      <translation>把离群点向上拖回它应在的位置，再看哪条直线的 J 更小。</translation>
    </message>
    <message>
      <source>Orange fits all the points but one. Green fits hardly any.</source>
      <translation>除了一个点，橙色直线都拟合得很好。绿色直线几乎都没拟合上。</translation>
    </message>
    <message>
      <source>Orange misses the far point by {example10.miss}.</source>
      <translation>橙色直线在离群点的误差是 {example10.miss}。</translation>
    </message>
    <message>
      <source>The orange one | Once it is squared, one long error outweighs many short ones.</source>
      <translation>橙色的 | 平方之后，一个大误差胜过许多小误差。</translation>
    </message>
    <message>
      <source>Green has the least J of any line. It gives up the good points to come nearer the far one.</source>
      <translation>绿色直线的 J 是所有直线中最小的。为了靠近离群点，它牺牲了其余的点。</translation>
    </message>
    <message>
      <source>Absolute error resists the far point</source>
      <translation>绝对误差不易被离群点带偏</translation>
    </message>
    <message>
      <source>These are the same two lines, scored in another way. It is the difference between a median and a mean.</source>
      <translation>还是这两条直线，只是换了一种打分方式。这正是中位数与平均数的区别。</translation>
    </message>
    <message>
      <source>An example's share of J is its **loss**. With **absolute error**, that is the error's length.</source>
      <translation>一个样本对 J 的贡献叫作**损失**。用**绝对误差**时，损失就是误差的绝对值。</translation>
    </message>
    <message>
      <source>Green is still the best line by squares.</source>
      <translation>按平方误差，最好的仍是绿色直线。</translation>
    </message>
    <message>
      <source>But the far point now counts for {example10.miss}, and not for ${example10.miss}^2$.</source>
      <translation>但现在离群点只按 {example10.miss} 计，而不是 ${example10.miss}^2$。</translation>
    </message>
    <message>
      <source>best by absolute error</source>
      <translation>绝对误差下最好</translation>
    </message>
    <message>
      <source>So by absolute error orange wins, and the good points keep their line.</source>
      <translation>所以按绝对误差，橙色直线胜出，正常的点不再被牺牲。</translation>
    </message>
    <message>
      <source>Where absolute error ties, squares pick the middle</source>
      <translation>绝对误差分不出高下时，平方会选中间</translation>
    </message>
    <message>
      <source>Every line that passes through both gaps ties. Squares choose the mean at each x. They also give J a smooth bottom, which will matter for descent.</source>
      <translation>凡是穿过这两个空隙的直线都并列最好。平方误差在每个 x 处选的是平均数。它还让 J 的底部光滑，这对梯度下降很重要。</translation>
    </message>
    <message>
      <source>Which line has less absolute error?</source>
      <translation>哪条直线的绝对误差更小？</translation>
    </message>
    <message>
      <source>Orange hits two of the points. Green runs midway between them all.</source>
      <translation>橙色直线穿过其中两个点，绿色直线从正中间穿过。</translation>
    </message>
    <message>
      <source>Orange misses by {example1.miss}, {example2.miss}, {example3.miss} and {example4.miss}.</source>
      <translation>橙色直线分别差了 {example1.miss}、{example2.miss}、{example3.miss} 和 {example4.miss}。</translation>
    </message>
    <message>
      <source>Orange | It has only two errors, but how long are they?</source>
      <translation>橙色 | 它只有两个误差，可是它们有多长？</translation>
    </message>
    <message>
      <source>Green | Its errors are shorter, but how many are there?</source>
      <translation>绿色 | 它的误差更短，可是一共有几个？</translation>
    </message>
    <message>
      <source>* They tie</source>
      <translation>* 一样大</translation>
    </message>
    <message>
      <source>They tie: the two long errors add up to the same as the four short ones.</source>
      <translation>一样大：两个大误差之和，等于四个小误差之和。</translation>
    </message>
    <message>
      <source>Green misses each point by 1.</source>
      <translation>绿色直线的误差都是 1。</translation>
    </message>
    <message>
      <source>Squares tell them apart. Orange's two large ones give J = {cost}, and green has only {pinned1.cost}.</source>
      <translation>平方却能分出高下。橙色的两个大正方形给出 J = {cost}，绿色只有 {pinned1.cost}。</translation>
    </message>
    <message>
      <source>Neither is right for all data. Look at the far points first: they may be slips, or the most interesting rows.</source>
      <translation>没有哪一种适合所有数据。先看看离群点：它们可能是错误，也可能是最有意思的样本。</translation>
    </message>
    <message>
      <source>Squares (green) punish large errors, and pick one best line.</source>
      <translation>平方误差（绿色）重罚大误差，并且只选出一条最好的直线。</translation>
    </message>
    <message>
      <source>Absolute error (orange) resists far points, but it can tie.</source>
      <translation>绝对误差（橙色）不怕离群点，但可能分不出高下。</translation>
    </message>
    <message>
      <source>Plot your data before you fit it.</source>
      <translation>拟合之前，先把数据画出来。</translation>
    </message>
    <message>
      <source>The slope</source>
      <translation>斜率</translation>
    </message>
    <message>
      <source>How can we find the best line?</source>
      <translation>怎样找到最好的直线？</translation>
    </message>
    <message>
      <source>To begin with, the line may only turn about the origin. Ask how a program could tell which way to turn it.</source>
      <translation>一开始，直线只能绕原点转动。问学生：程序怎么知道该往哪边转？</translation>
    </message>
    <message>
      <source>We can work out the cost of any line. But there are too many lines to try them all.</source>
      <translation>任何一条直线的代价都能算出来。可是直线太多，不可能逐条去试。</translation>
    </message>
    <message>
      <source>Each line that we try leaves a dot at its cost</source>
      <translation>每试一条直线，就在它的代价处留下一个点</translation>
    </message>
    <message>
      <source>The right-hand plot has the weight along its bottom, and not x. Click on it to try more lines: each leaves a dot.</source>
      <translation>右图的横轴是权重，不是 x。在右图上点击可以再试别的直线，每条都会留下一个点。</translation>
    </message>
    <message>
      <source>Hold {θ₀} at 0, so that only {θ₁} can change. This line has {θ₁} = {theta1}.</source>
      <translation>把 {θ₀} 固定为 0，只让 {θ₁} 变化。这条直线的 {θ₁} = {theta1}。</translation>
    </message>
    <message>
      <source>With {θ₁} = {theta1} the line is too steep. Its errors are shorter, so its dot is lower.</source>
      <translation>{θ₁} = {theta1} 时直线太陡。不过它的误差更小，所以点更低。</translation>
    </message>
    <message>
      <source>What shape will many dots make?</source>
      <translation>许多点会连成什么形状？</translation>
    </message>
    <message>
      <source>Think of the lines between these two, and of those beyond them.</source>
      <translation>想一想这两条之间的直线，还有它们之外的直线。</translation>
    </message>
    <message>
      <source>A straight line | Then J would fall for ever. Can it go below 0?</source>
      <translation>一条直线 | 那样 J 就会一直下降。它能小于 0 吗？</translation>
    </message>
    <message>
      <source>* A valley</source>
      <translation>* 一个山谷</translation>
    </message>
    <message>
      <source>A hill | A line between these two fits better. Is its J higher?</source>
      <translation>一座山峰 | 两者之间的直线拟合得更好。它的 J 会更高吗？</translation>
    </message>
    <message>
      <source>With one parameter, J is a parabola</source>
      <translation>只有一个参数时，J 是抛物线</translation>
    </message>
    <message>
      <source>The computer never sees this curve. It is like a walker in fog, who knows only the height and the slope underfoot.</source>
      <translation>计算机从来看不到这条曲线。它就像雾中的行人，只知道脚下的高度和坡度。</translation>
    </message>
    <message>
      <source>The dots make a valley. The best line is at the bottom, ★.</source>
      <translation>这些点连成一个山谷。最好的直线在谷底 ★。</translation>
    </message>
    <message>
      <source>the best line</source>
      <translation>最好的直线</translation>
    </message>
    <message>
      <source>The dashed tangent shows the **slope** of J. Here it is positive, so J falls to the left.</source>
      <translation>虚线是切线，表示 J 的**斜率**。这里斜率为正，所以往左 J 会下降。</translation>
    </message>
    <message>
      <source>Step against the slope</source>
      <translation>逆着斜率迈步</translation>
    </message>
    <message>
      <source>Read := as becomes. The learning rate α is ours to choose, and has a lesson of its own.</source>
      <translation>把 := 读作“变为”。学习率 α 由我们自己选择，后面有一课专门讲它。</translation>
    </message>
    <message>
      <source>Here the slope is negative, so the way down is to the right.</source>
      <translation>这里斜率为负，所以下坡方向是向右。</translation>
    </message>
    <message>
      <source>Subtract α times the slope. The small number α is the **learning rate**.</source>
      <translation>减去斜率的 α 倍。这个较小的数 α 叫作**学习率**。</translation>
    </message>
    <message>
      <source>The same rule works from the other side</source>
      <translation>同一条规则在另一侧也成立</translation>
    </message>
    <message>
      <source>Give them time to work it out, then click where the class votes.</source>
      <translation>给学生时间算一算，然后点击多数人选的位置。</translation>
    </message>
    <message>
      <source>Now {θ₁} = {theta1}, the slope is {slope} and α = {alpha}.</source>
      <translation>现在 {θ₁} = {theta1}，斜率是 {slope}，α = {alpha}。</translation>
    </message>
    <message>
      <source>A positive slope moves it to the left. The sign picks the direction.</source>
      <translation>斜率为正，它就向左移。符号决定方向。</translation>
    </message>
    <message>
      <source>Step after step, the line turns onto the data</source>
      <translation>一步一步，直线逐渐贴近数据</translation>
    </message>
    <message>
      <source>Watch both pictures at once. At the bottom there is nothing left to subtract, so the rule stops by itself.</source>
      <translation>同时看两张图。到了谷底就没有什么可减的了，这条规则自己就会停下。</translation>
    </message>
    <message>
      <source>Find the slope, step against it, and repeat. This is **gradient descent**.</source>
      <translation>求斜率，逆着它迈一步，再重复。这就是**梯度下降**。</translation>
    </message>
    <message>
      <source>One step takes the point downhill, and turns the line. J has a new slope here.</source>
      <translation>走一步，点往下走，直线也跟着转。这里 J 的斜率变了。</translation>
    </message>
    <message>
      <source>Each step leaves a faint line. Near ★ the slope of J is almost 0, so the line comes to rest.</source>
      <translation>每一步留下一条浅色的线。在 ★ 附近 J 的斜率几乎为 0，直线就停了下来。</translation>
    </message>
    <message>
      <source>Next we let both parameters change, and the parabola becomes a bowl.</source>
      <translation>接下来让两个参数都变化，抛物线就成了一个碗。</translation>
    </message>
    <message>
      <source>Gradient descent repeats one small step against the slope.</source>
      <translation>梯度下降就是反复逆着斜率迈一小步。</translation>
    </message>
    <message>
      <source>At a minimum the slope is 0, and the steps stop.</source>
      <translation>在最小值处斜率为 0，脚步就停下了。</translation>
    </message>
    <message>
      <source>Every line is a point</source>
      <translation>每条直线都是一个点</translation>
    </message>
    <message>
      <source>Can we see every line at once?</source>
      <translation>所有的直线，能一眼看全吗？</translation>
    </message>
    <message>
      <source>This is the hardest change of view in the course: from the plane of the data to the plane of the parameters. Go slowly.</source>
      <translation>这是整门课最难的一次视角转换：从数据平面转到参数平面。请讲慢一些。</translation>
    </message>
    <message>
      <source>Now both parameters may change. There are endlessly many lines, and each has a cost.</source>
      <translation>现在两个参数都可以变。直线有无穷多条，各有各的代价。</translation>
    </message>
    <message>
      <source>A line is a point, and its cost is a height</source>
      <translation>直线是一个点，代价是高度</translation>
    </message>
    <message>
      <source>The axes on the right are the parameters, not x and y. Drag the line on the left, and watch the point move.</source>
      <translation>右图的坐标轴是参数，不是 x 和 y。拖动左边的直线，看那个点怎样移动。</translation>
    </message>
    <message>
      <source>This line is two numbers, {theta}: a place on the floor. Above it we mark its cost.</source>
      <translation>这条直线就是两个数 {theta}：底面上的一个位置。在它上方标出它的代价。</translation>
    </message>
    <message>
      <source>Is a better line's point higher or lower?</source>
      <translation>更好的直线，它的点更高还是更低？</translation>
    </message>
    <message>
      <source>Suppose that we find a line with shorter errors.</source>
      <translation>假如我们找到一条误差更小的直线。</translation>
    </message>
    <message>
      <source>Higher | A point's height is the cost of its line. Does a better line cost more?</source>
      <translation>更高 | 点的高度是这条直线的代价。更好的直线代价会更大吗？</translation>
    </message>
    <message>
      <source>* Lower</source>
      <translation>* 更低</translation>
    </message>
    <message>
      <source>Lower. This line is {theta}. The first one, now faint, has left its dot behind.</source>
      <translation>更低。这条直线是 {theta}。第一条直线变浅了，它的点还留在原处。</translation>
    </message>
    <message>
      <source>The costs of all the lines make a bowl</source>
      <translation>所有直线的代价构成一个碗形曲面</translation>
    </message>
    <message>
      <source>Drag the bowl to turn it. The floor is drawn below J = 0, so that it can be seen.</source>
      <translation>拖动可以转动这个碗。为了看得见，底面画在了 J = 0 的下方。</translation>
    </message>
    <message>
      <source>Each faint line on the left is a dot on the bowl. All those dots lie on one surface.</source>
      <translation>左边每条浅色直线，都是碗上的一个点。这些点都在同一个曲面上。</translation>
    </message>
    <message>
      <source>The best line is the lowest point of the bowl.</source>
      <translation>最好的直线就是碗的最低点。</translation>
    </message>
    <message>
      <source>From above, the bowl is a map</source>
      <translation>从上往下看，碗就是一张地图</translation>
    </message>
    <message>
      <source>Compare a walker's map: rings that lie close together mean a steep slope.</source>
      <translation>可以类比登山地图：等高线越密，坡越陡。</translation>
    </message>
    <message>
      <source>These three lines all have J = {cost}, so their points lie on one level ring.</source>
      <translation>这三条直线的 J 都是 {cost}，所以它们的点在同一个水平的圈上。</translation>
    </message>
    <message>
      <source>The rings are called **contours**. The points of one contour are lines with the same cost.</source>
      <translation>这些圈叫作**等高线**。同一圈上的点，对应的直线代价相同。</translation>
    </message>
    <message>
      <source>The best line is inside the smallest ring</source>
      <translation>最好的直线在最小的那一圈里面</translation>
    </message>
    <message>
      <source>Watch both pictures at once. The height of the line is mended first, and its tilt much more slowly.</source>
      <translation>同时看两张图。直线的高度先被修正，倾斜度则慢得多。</translation>
    </message>
    <message>
      <source>Where on this map is the best line?</source>
      <translation>最好的直线在地图上的什么地方？</translation>
    </message>
    <message>
      <source>Here are the houses again. Their bowl is long and narrow.</source>
      <translation>再看房价数据。它的碗又长又窄。</translation>
    </message>
    <message>
      <source>Where both parameters are 0 | That line predicts 0 for every house.</source>
      <translation>两个参数都为 0 的地方 | 那条直线对每套房子的预测都是 0。</translation>
    </message>
    <message>
      <source>* Inside the smallest ring</source>
      <translation>* 最小的那一圈里面</translation>
    </message>
    <message>
      <source>On the longest ring | Every line on a ring has the same J. Which way does J fall?</source>
      <translation>最长的那一圈上 | 同一圈上的直线 J 都相同。J 往哪边下降？</translation>
    </message>
    <message>
      <source>★ is the dashed line, with J = {best_cost}. Our orange line now has J = {cost}.</source>
      <translation>★ 就是那条虚线，J = {best_cost}。我们的橙色直线现在 J = {cost}。</translation>
    </message>
    <message>
      <source>Learning is walking downhill, ring by ring, to ★. The line moves onto the data.</source>
      <translation>学习就是沿下坡一圈一圈走向 ★，直线也随之贴近数据。</translation>
    </message>
    <message>
      <source>the start</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>The question that is left: standing on the bowl in fog, how would you know which way is down?</source>
      <translation>留下的问题是：站在雾中的碗壁上，怎样知道哪边是下坡？</translation>
    </message>
    <message>
      <source>A line through the data is one point in the plane of {θ₀} and {θ₁}.</source>
      <translation>数据图上的一条直线，是 {θ₀}、{θ₁} 平面上的一个点。</translation>
    </message>
    <message>
      <source>J is a height over that plane. Its contours join lines of equal cost.</source>
      <translation>J 是这个平面上方的高度。同一条等高线上的点，代价相同。</translation>
    </message>
    <message>
      <source>To learn is to find the lowest point.</source>
      <translation>学习就是找到最低点。</translation>
    </message>
    <message>
      <source>Which way is down from here?</source>
      <translation>从这里出发，哪边是下坡？</translation>
    </message>
    <message>
      <source>They need only the chain rule. A partial derivative is an ordinary one, with the other parameter held still.</source>
      <translation>只需要链式法则。偏导数就是普通的导数，只是把另一个参数固定不动。</translation>
    </message>
    <message>
      <source>With two parameters, a step can go in any direction. We will work one out with pencil and paper.</source>
      <translation>有两个参数时，一步可以朝任何方向走。我们来手算一步。</translation>
    </message>
    <message>
      <source>The chain rule gives the gradient of J</source>
      <translation>链式法则给出 J 的梯度</translation>
    </message>
    <message>
      <source>Pause before the second line, and let them differentiate the error. If J has a half in front, this is why: it cancels the two.</source>
      <translation>在第二行之前停一下，让学生对误差求导。如果 J 前面有二分之一，原因就在这里：它正好消去那个 2。</translation>
    </message>
    <message>
      <source>Give each error a name. J is built from their squares.</source>
      <translation>给每个误差起个名字。J 由它们的平方构成。</translation>
    </message>
    <message>
      <source>If {θ₁} grows by 1, how does an error change?</source>
      <translation>{θ₁} 增加 1，误差变化多少？</translation>
    </message>
    <message>
      <source>A square's slope is twice the error, times the error's own slope.</source>
      <translation>平方的斜率是误差的两倍，再乘误差自身的斜率。</translation>
    </message>
    <message>
      <source>By 1 | That is so for {θ₀}, which stands alone. What multiplies {θ₁}?</source>
      <translation>增加 1 | 单独一项的 {θ₀} 才是这样。与 {θ₁} 相乘的是什么？</translation>
    </message>
    <message>
      <source>* By x</source>
      <translation>* 增加 x</translation>
    </message>
    <message>
      <source>By y | y is only taken away, and has nothing to do with {θ₁}.</source>
      <translation>增加 y | y 只是被减去，与 {θ₁} 无关。</translation>
    </message>
    <message>
      <source>The error grows by x. For {θ₀} it grows by 1. J's two slopes make the **gradient**, ∇J.</source>
      <translation>误差增加 x；换成 {θ₀} 则增加 1。J 的两个斜率合起来就是**梯度** ∇J。</translation>
    </message>
    <message>
      <source>Errors first, then the two slopes</source>
      <translation>先算误差，再算两个斜率</translation>
    </message>
    <message>
      <source>Have them fill in each column before you show it. The errors are negative because the line is too low.</source>
      <translation>每一列都先让学生自己填，再显示出来。误差为负，是因为直线太低。</translation>
    </message>
    <message>
      <source>What are the two slopes of J?</source>
      <translation>J 的两个斜率各是多少？</translation>
    </message>
    <message>
      <source>There are two houses, and the line is {θ} = {theta}.</source>
      <translation>有两套房子，直线是 {θ} = {theta}。</translation>
    </message>
    <message>
      <source>For {θ₀}, take {slope_words} of the errors. For {θ₁}, take {slope_words} of error·x.</source>
      <translation>对 {θ₀}，取误差的{slope_words}。对 {θ₁}，取误差·x 的{slope_words}。</translation>
    </message>
    <message>
      <source>Drag the purple arrow round, and watch its dot on the curve. J rises fastest in the opposite direction, which is that of the gradient.</source>
      <translation>拖着紫色箭头转一圈，看它在曲线上的点。相反的方向上 J 上升最快，那就是梯度的方向。</translation>
    </message>
    <message>
      <source>The curve tries every direction. J stays level along the contour, and falls fastest across it.</source>
      <translation>右边的曲线试遍了所有方向。沿等高线 J 不变，垂直穿过时 J 下降最快。</translation>
    </message>
    <message>
      <source>The gradient points exactly the opposite way.</source>
      <translation>梯度指向的正好是相反的方向。</translation>
    </message>
    <message>
      <source>The gradient points uphill, so go the other way</source>
      <translation>梯度指向上坡，所以反着走</translation>
    </message>
    <message>
      <source>The gradient meets the contour at a right angle. Both arrows are drawn to the same scale, so the move is α times as long.</source>
      <translation>梯度与等高线垂直。两个箭头按同一比例绘制，所以更新量的长度是梯度的 α 倍。</translation>
    </message>
    <message>
      <source>The gradient is the direction in which J rises fastest.</source>
      <translation>梯度是 J 上升最快的方向。</translation>
    </message>
    <message>
      <source>Turn it round, and scale it by α = {alpha}.</source>
      <translation>把它反过来，再乘以 α = {alpha}。</translation>
    </message>
    <message>
      <source>Add that move to {theta}. This is one whole step.</source>
      <translation>把这个更新量加到 {theta} 上。这就是完整的一步。</translation>
    </message>
    <message>
      <source>The step does not aim at ★</source>
      <translation>这一步并不对准 ★</translation>
    </message>
    <message>
      <source>Most will aim at the star. The step knows nothing of it, and only crosses its own contour at a right angle.</source>
      <translation>多数人会朝着星号猜。可这一步并不知道星号在哪里，它只是垂直穿过脚下的等高线。</translation>
    </message>
    <message>
      <source>Here {θ} = {theta}, ∇J = {gradient} and α = {alpha}.</source>
      <translation>这里 {θ} = {theta}，∇J = {gradient}，α = {alpha}。</translation>
    </message>
    <message>
      <source>It goes straight against the gradient, and lands on {next_theta}.</source>
      <translation>它正好逆着梯度走，落在 {next_theta}。</translation>
    </message>
    <message>
      <source>One step moves the point, and so the line</source>
      <translation>走一步，点动了，直线也跟着动</translation>
    </message>
    <message>
      <source>This is the step that they have just guessed. Each point on the map is the line of the same colour.</source>
      <translation>这就是刚才猜的那一步。地图上的每个点，对应同一颜色的直线。</translation>
    </message>
    <message>
      <source>Green is before the step, and orange is after it. J has fallen from {pinned1.cost} to {cost}.</source>
      <translation>绿色是这一步之前，橙色是之后。J 从 {pinned1.cost} 降到了 {cost}。</translation>
    </message>
    <message>
      <source>after the step</source>
      <translation>这一步之后</translation>
    </message>
    <message>
      <source>The worksheet, on key K, shows these sums for any data and any step.</source>
      <translation>按 K 键打开演算表，可以看到任何数据、任何一步的这些求和。</translation>
    </message>
    <message>
      <source>Each slope is {slope_words}: of the errors for {θ₀}, and of error·x for {θ₁}.</source>
      <translation>对 {θ₀} 的斜率是误差的{slope_words}；对 {θ₁} 的，是误差乘 x 的{slope_words}。</translation>
    </message>
    <message>
      <source>Together they are the gradient, which points uphill.</source>
      <translation>它们合起来是梯度，梯度指向上坡。</translation>
    </message>
    <message>
      <source>A step goes the other way, α times as far.</source>
      <translation>每一步反着走，长度是梯度的 α 倍。</translation>
    </message>
    <message>
      <source>Update together</source>
      <translation>同时更新</translation>
    </message>
    <message>
      <source>Why do these two programs disagree?</source>
      <translation>两个程序，结果为何不同？</translation>
    </message>
    <message>
      <source>This is the commonest slip in a first homework. Ask for guesses before you go on.</source>
      <translation>这是第一次作业中最常见的错误。继续之前先让学生猜一猜。</translation>
    </message>
    <message>
      <source>Each has taken one step, with the same data, the same start and the same α.</source>
      <translation>它们各走了一步，数据、起点和 α 都相同。</translation>
    </message>
    <message>
      <source>The right code finds both slopes, and then moves</source>
      <translation>正确的代码先求出两个斜率，再移动</translation>
    </message>
    <message>
      <source>These are the numbers that they worked by hand. X has a row for each house: its size, and a 1 for the intercept. The sign @ multiplies and adds up.</source>
      <translation>这些正是学生手算过的数。X 中每套房子占一行：面积，以及给截距用的 1。符号 @ 表示相乘再求和。</translation>
    </message>
    <message>
      <source>First come the errors of the line {theta}.</source>
      <translation>先算直线 {theta} 的误差。</translation>
    </message>
    <message>
      <source>`grad` holds both slopes. They come from the same errors.</source>
      <translation>`grad` 里是两个斜率。它们来自同一组误差。</translation>
    </message>
    <message>
      <source>Only then do both parameters change, to {next_theta}.</source>
      <translation>然后两个参数才一起改变，成为 {next_theta}。</translation>
    </message>
    <message>
      <source>Would the new {θ₁} be above or below {next_theta1}?</source>
      <translation>新的 {θ₁} 会比 {next_theta1} 大还是小？</translation>
    </message>
    <message>
      <source>Suppose that we change {θ₀} first, and only then find the slope for {θ₁}.</source>
      <translation>假如先修改 {θ₀}，然后才求 {θ₁} 的斜率。</translation>
    </message>
    <message>
      <source>Above | The new {θ₀} lifts the line towards the houses. Do the errors grow or shrink?</source>
      <translation>更大 | 新的 {θ₀} 把直线抬向两套房子。误差会变大还是变小？</translation>
    </message>
    <message>
      <source>* Below</source>
      <translation>* 更小</translation>
    </message>
    <message>
      <source>Just the same | The second slope is then found at another point.</source>
      <translation>一样 | 那样第二个斜率就是在另一个点求的。</translation>
    </message>
    <message>
      <source>One at a time, the step lands somewhere else</source>
      <translation>逐个更新，这一步就落在了别处</translation>
    </message>
    <message>
      <source>The intercept agrees, because it went first. The second slope was taken at a point halfway through the step.</source>
      <translation>截距相同，因为它是先更新的。第二个斜率却是在走了半步的位置上求的。</translation>
    </message>
    <message>
      <source>Below: the step lands on {pinned1.next_theta}, and not on {next_theta}.</source>
      <translation>更小：这一步落在 {pinned1.next_theta}，而不是 {next_theta}。</translation>
    </message>
    <message>
      <source>Go back half a step: {θ₀} has already moved, so `error` is no longer [{example1.error}, {example2.error}].</source>
      <translation>退回半步看：{θ₀} 已经变了，所以 `error` 不再是 [{example1.error}, {example2.error}]。</translation>
    </message>
    <message>
      <source>It still arrives, which hides the slip</source>
      <translation>它照样能到达，错误因此难以发现</translation>
    </message>
    <message>
      <source>A falling J does not prove the code right. Compare the first step with one worked by hand.</source>
      <translation>J 在下降，并不能证明代码正确。应当把第一步和手算的结果比较。</translation>
    </message>
    <message>
      <source>Will the wrong code still arrive at ★?</source>
      <translation>错误的代码还能到达 ★ 吗？</translation>
    </message>
    <message>
      <source>With a larger α, {alpha}, the two paths are now far apart.</source>
      <translation>取较大的 α = {alpha}，现在两条路径相距很远。</translation>
    </message>
    <message>
      <source>After step {step}:</source>
      <translation>第 {step} 步之后：</translation>
    </message>
    <message>
      <source>Together (orange): {theta}</source>
      <translation>同时更新（橙色）：{theta}</translation>
    </message>
    <message>
      <source>One at a time (purple): {pinned1.theta}</source>
      <translation>逐个更新（紫色）：{pinned1.theta}</translation>
    </message>
    <message>
      <source>* Yes, it will</source>
      <translation>* 能</translation>
    </message>
    <message>
      <source>No, it will not | Each of its two moves still goes against a slope. Where can they stop?</source>
      <translation>不能 | 它的两次移动仍然都逆着斜率。它们能停在哪里？</translation>
    </message>
    <message>
      <source>Yes, both arrive here. Only the early steps tell them apart.</source>
      <translation>能，在这里两者都到达了。只有最初的几步能区分它们。</translation>
    </message>
    <message>
      <source>Check my run, on Ctrl+K, finds this slip in a student's own printout.</source>
      <translation>按 Ctrl+K 打开“检查我的运行”，可以在学生自己的输出中找出这个错误。</translation>
    </message>
    <message>
      <source>Work out every slope at the old parameters, and only then change them.</source>
      <translation>先在旧参数处算出所有斜率，然后再修改参数。</translation>
    </message>
    <message>
      <source>Updating one after the other is another algorithm, with other numbers.</source>
      <translation>逐个更新是另一种算法，数值也不同。</translation>
    </message>
    <message>
      <source>It may arrive all the same, so check the first step, not just the last.</source>
      <translation>它也可能到达最小值，所以要检查第一步，而不只是最后一步。</translation>
    </message>
    <message>
      <source>The learning rate</source>
      <translation>学习率</translation>
    </message>
    <message>
      <source>How big should a step be?</source>
      <translation>一步该迈多大？</translation>
    </message>
    <message>
      <source>Ask what could go wrong with a very small α, and with a very large one.</source>
      <translation>问学生：α 很小会有什么问题？很大呢？</translation>
    </message>
    <message>
      <source>The slope gives the direction, but α is ours to choose. Here is one step with each of three.</source>
      <translation>斜率给出方向，α 由我们来选。图中三个 α 各走了一步。</translation>
    </message>
    <message>
      <source>A tiny α crawls, and a good one strides</source>
      <translation>α 太小像爬行，合适才走得快</translation>
    </message>
    <message>
      <source>Both runs take the same number of steps, and each step is the same amount of work.</source>
      <translation>两次运行的步数相同，每一步的计算量也相同。</translation>
    </message>
    <message>
      <source>The three points and the first line are the same. Only α differs.</source>
      <translation>三个点相同，最初的直线也相同，只有 α 不同。</translation>
    </message>
    <message>
      <source>Both turn the right way, but one turns much further. Each step leaves a faint line.</source>
      <translation>两边转的方向都对，但有一边转得多得多。每一步都留下一条浅色的线。</translation>
    </message>
    <message>
      <source>After {step} steps, one line fits. The other is not yet halfway there.</source>
      <translation>{step} 步之后，一边已经拟合好了，另一边还没走到一半。</translation>
    </message>
    <message>
      <source>A large α overshoots the minimum</source>
      <translation>α 较大时会越过最小值</translation>
    </message>
    <message>
      <source>Press W, and find the α that lands on the star in one step.</source>
      <translation>按 W，找一找哪个 α 能一步落到星号上。</translation>
    </message>
    <message>
      <source>Try a larger α. Now it is {alpha}, with {θ₁} = {theta1} and a slope of {slope}.</source>
      <translation>试试更大的 α。现在 α = {alpha}，{θ₁} = {theta1}，斜率是 {slope}。</translation>
    </message>
    <message>
      <source>It jumps past ★. But it lands lower than it began.</source>
      <translation>它跳过了 ★，但落点比出发时低。</translation>
    </message>
    <message>
      <source>Each landing is lower, so it still **converges**: it comes to rest at the minimum.</source>
      <translation>每次的落点都更低，所以它仍然**收敛**：最终停在最小值处。</translation>
    </message>
    <message>
      <source>Beyond a limit, every step lands higher</source>
      <translation>超过临界值，每一步都落得更高</translation>
    </message>
    <message>
      <source>The limit is two divided by the bowl's greatest curvature, so a steeper bowl needs a smaller α. That returns with feature scaling.</source>
      <translation>临界值等于 2 除以碗的最大曲率，所以碗越陡，α 就得越小。讲特征缩放时还会用到。</translation>
    </message>
    <message>
      <source>And what if α goes beyond this limit?</source>
      <translation>如果 α 超过这个临界值呢？</translation>
    </message>
    <message>
      <source>Exactly at the **limit**, α ≈ {limit}, it hops for ever. The right-hand plot follows J.</source>
      <translation>恰好在**临界值** α ≈ {limit} 处，它永远来回跳。右图记录 J 的变化。</translation>
    </message>
    <message>
      <source>Settle down | Each jump already lands as high as it began. Where will a longer one land?</source>
      <translation>停下来 | 现在每一跳都落得和起跳一样高。跳得更远会落在哪里？</translation>
    </message>
    <message>
      <source>Hop in the same way | Only this very α lands exactly as high as it began.</source>
      <translation>照样来回跳 | 只有这一个 α 恰好落得和起跳一样高。</translation>
    </message>
    <message>
      <source>* Climb out of the bowl</source>
      <translation>* 跳出碗外</translation>
    </message>
    <message>
      <source>α = {alpha} is beyond {limit}, so each jump lands on a steeper slope. Descent **diverges**.</source>
      <translation>α = {alpha} 超过了 {limit}，每一跳都落在更陡的地方。梯度下降**发散**了。</translation>
    </message>
    <message>
      <source>If J rises, make α smaller</source>
      <translation>如果 J 上升，就减小 α</translation>
    </message>
    <message>
      <source>Their own data will have its own limit. Try values about three times apart, and keep the largest for which J falls quickly.</source>
      <translation>不同的数据有不同的临界值。可以按大约三倍的间隔试几个值，取能让 J 快速下降的最大者。</translation>
    </message>
    <message>
      <source>Which run has the largest α?</source>
      <translation>哪一次运行的 α 最大？</translation>
    </message>
    <message>
      <source>Here are the houses again, from one start, with three learning rates.</source>
      <translation>再看房价数据：同一个起点，三个学习率。</translation>
    </message>
    <message>
      <source>You can plot J against the step for any model.</source>
      <translation>任何模型都能画这种曲线。</translation>
    </message>
    <message>
      <source>A | It falls fastest, so its α is good. What would a much larger one do?</source>
      <translation>A | 它降得最快，说明 α 合适。再大很多会怎样？</translation>
    </message>
    <message>
      <source>C | It falls steadily but slowly, so its steps are short.</source>
      <translation>C | 它降得稳而慢，说明步子很短。</translation>
    </message>
    <message>
      <source>B, the one that rises. On this data the limit is {limit}, and its α is just beyond that.</source>
      <translation>是上升的那一条，B。这组数据的临界值是 {limit}，它的 α 刚好超过了。</translation>
    </message>
    <message>
      <source>A: α = {alpha} is good.</source>
      <translation>A：α = {alpha}，合适。</translation>
    </message>
    <message>
      <source>B: α = {pinned1.alpha} is too large.</source>
      <translation>B：α = {pinned1.alpha}，太大。</translation>
    </message>
    <message>
      <source>C: α = {pinned2.alpha} is too small.</source>
      <translation>C：α = {pinned2.alpha}，太小。</translation>
    </message>
    <message>
      <source>They will meet all of these curves again in the last lesson.</source>
      <translation>最后一课里，学生会再次见到所有这些曲线。</translation>
    </message>
    <message>
      <source>Too small an α wastes steps.</source>
      <translation>α 太小，浪费步数。</translation>
    </message>
    <message>
      <source>Too large an α overshoots, and beyond a limit it diverges.</source>
      <translation>α 太大，会越过最小值；一旦超过临界值，就会发散。</translation>
    </message>
    <message>
      <source>Always plot J against the step. If it rises, make α smaller.</source>
      <translation>一定要画出 J 随步数的变化。如果 J 上升，就减小 α。</translation>
    </message>
    <message>
      <source>A fixed α</source>
      <translation>固定的 α</translation>
    </message>
    <message>
      <source>Must α shrink near the bottom?</source>
      <translation>快到谷底时，α 要变小吗？</translation>
    </message>
    <message>
      <source>Take a vote. Most will say that α has to shrink.</source>
      <translation>让学生表决。多数人会说 α 必须减小。</translation>
    </message>
    <message>
      <source>With steps as long as the first, the third would jump past ★.</source>
      <translation>如果每一步都和第一步一样长，第三步就会越过 ★。</translation>
    </message>
    <message>
      <source>The steps shrink because the slope does</source>
      <translation>坡度变缓，步子就跟着变小</translation>
    </message>
    <message>
      <source>Point at the tangent as it flattens. The learning rate is not the length of the step.</source>
      <translation>指着逐渐变平的切线讲。学习率并不等于一步的长度。</translation>
    </message>
    <message>
      <source>Will the second step be just as long?</source>
      <translation>第二步会和第一步一样长吗？</translation>
    </message>
    <message>
      <source>α stays at {alpha} throughout. The arrow is the first step.</source>
      <translation>α 始终是 {alpha}。箭头是第一步。</translation>
    </message>
    <message>
      <source>A step is α times the slope:</source>
      <translation>步长是 α 乘以斜率的绝对值：</translation>
    </message>
    <message>
      <source>Yes | α stays the same. Does the slope?</source>
      <translation>一样长 | α 不变。斜率呢？</translation>
    </message>
    <message>
      <source>* No, shorter</source>
      <translation>* 不，更短</translation>
    </message>
    <message>
      <source>No, longer | Is the bowl steeper lower down, or flatter?</source>
      <translation>不，更长 | 碗越往下是越陡，还是越平？</translation>
    </message>
    <message>
      <source>No. Lower down the bowl is flatter, so the same α gives a shorter step.</source>
      <translation>不会。越往下碗越平缓，同样的 α 给出的更新量就越小。</translation>
    </message>
    <message>
      <source>Near the minimum the slope fades to nothing, and the steps fade with it.</source>
      <translation>接近最小值时斜率趋于零，更新量也随之消失。</translation>
    </message>
    <message>
      <source>With two parameters, the steps shrink too</source>
      <translation>有两个参数时，步子同样会变小</translation>
    </message>
    <message>
      <source>The dots on the path bunch up as the rings spread out. Nothing in the code slows the run down.</source>
      <translation>等高线越来越疏，路径上的点就越来越密。代码里并没有任何减速的措施。</translation>
    </message>
    <message>
      <source>Here α = {alpha}. On the right is the length of a step, $\|\Delta {θ}\| = \alpha \|\nabla J\|$. It is now {step_length}.</source>
      <translation>这里 α = {alpha}。右图是步长 $\|\Delta {θ}\| = \alpha \|\nabla J\|$，现在是 {step_length}。</translation>
    </message>
    <message>
      <source>α is still {alpha}, and the step is down to {step_length}. Tiny steps are a common sign to stop.</source>
      <translation>α 仍是 {alpha}，更新量已降到 {step_length}。更新量很小，常被用作停止的信号。</translation>
    </message>
    <message>
      <source>At a corner, the steps never shrink</source>
      <translation>在尖角处，步子永远不会变小</translation>
    </message>
    <message>
      <source>This is one more reason for squares: they give J a smooth bottom. With absolute error, α itself has to shrink.</source>
      <translation>这是使用平方的又一个理由：它让 J 的底部光滑。用绝对误差时，α 本身就必须减小。</translation>
    </message>
    <message>
      <source>Will these steps come to rest at ★?</source>
      <translation>这些步子会停在 ★ 上吗？</translation>
    </message>
    <message>
      <source>With absolute error, J on the same three points is a V.</source>
      <translation>换成绝对误差，同样三个点的 J 是 V 形。</translation>
    </message>
    <message>
      <source>Yes | A step is α times the slope. Does a V get flatter near its bottom?</source>
      <translation>会 | 一步是 α 乘斜率。V 形靠近底部会变平吗？</translation>
    </message>
    <message>
      <source>* No, they will not</source>
      <translation>* 不会</translation>
    </message>
    <message>
      <source>They do not. The slope never fades, so with a fixed α, {θ₁} hops across the corner for ever.</source>
      <translation>不会。坡度始终不变，所以 α 固定时，{θ₁} 会在尖角两侧一直来回跳。</translation>
    </message>
    <message>
      <source>Mark the words smooth and all the examples. The corner broke the first, and stochastic descent will break the second.</source>
      <translation>请注意“光滑”和“全部样本”这两个条件。尖角打破了第一个，随机梯度下降会打破第二个。</translation>
    </message>
    <message>
      <source>A step is α times the gradient, and the gradient shrinks near a smooth minimum.</source>
      <translation>更新量是 α 乘以梯度，而梯度在光滑的最小值附近会变小。</translation>
    </message>
    <message>
      <source>So a fixed α below the limit is enough, if J is smooth and each step uses all the examples.</source>
      <translation>所以只要 J 光滑、每一步都用全部样本，一个低于临界值的固定 α 就够了。</translation>
    </message>
    <message>
      <source>Hills and bowls</source>
      <translation>山地与碗</translation>
    </message>
    <message>
      <source>Does downhill lead to the lowest point?</source>
      <translation>一直走下坡，能到最低点吗？</translation>
    </message>
    <message>
      <source>Ask where rain ends up in the mountains. Not all of it reaches the sea.</source>
      <translation>问学生山里的雨水最后流到哪里。并不是都能流进大海。</translation>
    </message>
    <message>
      <source>Descent feels only the slope underfoot.</source>
      <translation>梯度下降只知道脚下的坡度。</translation>
    </message>
    <message>
      <source>On hills, descent can be trapped</source>
      <translation>在山地上，梯度下降可能被困住</translation>
    </message>
    <message>
      <source>This cost is made up, and is not linear regression. Neural networks have costs with many valleys.</source>
      <translation>这个代价函数是虚构的，不是线性回归。神经网络的代价函数就有很多山谷。</translation>
    </message>
    <message>
      <source>In which valley will the orange point end?</source>
      <translation>橙色的点会停在哪个山谷？</translation>
    </message>
    <message>
      <source>This made-up cost has several valleys. Both pictures show it.</source>
      <translation>这个虚构的代价函数有好几个山谷。两张图画的都是它。</translation>
    </message>
    <message>
      <source>The deepest one | Descent cannot see the other valleys. It feels only the slope underfoot.</source>
      <translation>最深的那个 | 梯度下降看不见别的山谷，只感觉得到脚下的坡度。</translation>
    </message>
    <message>
      <source>* The one that it runs down into</source>
      <translation>* 它顺坡滑进的那个</translation>
    </message>
    <message>
      <source>It stops in a **local minimum**, where every way out is uphill.</source>
      <translation>它停在一个**局部极小点**，往哪边走都是上坡。</translation>
    </message>
    <message>
      <source>The **global minimum** is deeper, and the run never learns of it.</source>
      <translation>**全局最小点**更低，而这次运行对它一无所知。</translation>
    </message>
    <message>
      <source>local, J = {cost}</source>
      <translation>局部，J = {cost}</translation>
    </message>
    <message>
      <source>global, J = {best_cost}</source>
      <translation>全局，J = {best_cost}</translation>
    </message>
    <message>
      <source>The start decides the ending</source>
      <translation>起点决定终点</translation>
    </message>
    <message>
      <source>On the last beat, drag the ring across a border. In practice one tries several starts, and keeps the best.</source>
      <translation>在最后一个分步，把圆环拖过分界线。实践中常常多试几个起点，取最好的结果。</translation>
    </message>
    <message>
      <source>Will the two close starts end together?</source>
      <translation>相近的两个起点会停在一起吗？</translation>
    </message>
    <message>
      <source>Here are three starts. The orange and the green are close together.</source>
      <translation>这里有三个起点，橙色和绿色的离得很近。</translation>
    </message>
    <message>
      <source>All three have the same rule, and the same α.</source>
      <translation>三者的规则相同，α 也相同。</translation>
    </message>
    <message>
      <source>Yes | Look at the ground between them. A ridge can part two close starts.</source>
      <translation>会 | 看看两者之间的地形。一道山脊就能把相近的起点分开。</translation>
    </message>
    <message>
      <source>No. They end in three different valleys: close starts can have far endings.</source>
      <translation>不会。它们停在三个不同的山谷：起点相近，终点却可能很远。</translation>
    </message>
    <message>
      <source>Purple: $\color{purple}{J = {pinned2.cost}}$</source>
      <translation>紫色：$\color{purple}{J = {pinned2.cost}}$</translation>
    </message>
    <message>
      <source>Here every start is shaded by the valley that it reaches.</source>
      <translation>这里把每个起点按它到达的山谷涂上颜色。</translation>
    </message>
    <message>
      <source>So try several starts, and keep the lowest J.</source>
      <translation>所以要多试几个起点，取 J 最低的结果。</translation>
    </message>
    <message>
      <source>the lowest: J = {best_cost}</source>
      <translation>最低：J = {best_cost}</translation>
    </message>
    <message>
      <source>Linear regression has only one valley</source>
      <translation>线性回归只有一个山谷</translation>
    </message>
    <message>
      <source>Convex means that a straight line between two points of the surface never goes below it. Any sum of squared linear errors is convex.</source>
      <translation>凸的意思是：曲面上任意两点的连线都不会落到曲面下方。线性误差的平方和总是凸的。</translation>
    </message>
    <message>
      <source>How many endings will there be?</source>
      <translation>会有几个终点？</translation>
    </message>
    <message>
      <source>Back to linear regression, with four starting lines that are far apart.</source>
      <translation>回到线性回归的代价函数。四条初始直线相距很远。</translation>
    </message>
    <message>
      <source>* Just one</source>
      <translation>* 只有一个</translation>
    </message>
    <message>
      <source>Four | Each line moves towards the same points. Where can it stop?</source>
      <translation>四个 | 每条直线都朝同一组点移动。它能停在哪里？</translation>
    </message>
    <message>
      <source>All four arrive at ★. This cost is **convex**: it is one bowl, with no ridge.</source>
      <translation>四个都到达 ★。这个代价函数是**凸**的：只有一个碗，没有山脊。</translation>
    </message>
    <message>
      <source>So if linear regression gives a poor fit, a local minimum is never the reason.</source>
      <translation>所以如果线性回归拟合得不好，原因绝不会是局部极小点。</translation>
    </message>
    <message>
      <source>The cost of linear regression is convex.</source>
      <translation>线性回归的代价函数是凸的。</translation>
    </message>
    <message>
      <source>On a convex cost, every local minimum is global.</source>
      <translation>对凸的代价函数，局部极小点就是全局最小点。</translation>
    </message>
    <message>
      <source>On a cost with hills, unlike this one, the start decides the ending.</source>
      <translation>如果代价函数不是这样的碗，而是山地，起点就决定终点。</translation>
    </message>
    <message>
      <source>More features</source>
      <translation>更多特征</translation>
    </message>
    <message>
      <source>Same size, so why not the same price?</source>
      <translation>面积一样，价格为什么不一样？</translation>
    </message>
    <message>
      <source>Collect more features from the class. The dearer of these two houses is nearly new, and the cheaper is over eighty years old.</source>
      <translation>请同学们再想一些特征。这两套房子里，贵的几乎是新房，便宜的已有八十多年房龄。</translation>
    </message>
    <message>
      <source>A line that knows only the size gives these two houses nearly one price.</source>
      <translation>只知道面积的直线，给这两套房子的估价几乎相同。</translation>
    </message>
    <message>
      <source>With two features, the line becomes a plane</source>
      <translation>有两个特征时，直线变成平面</translation>
    </message>
    <message>
      <source>Drag the picture to turn it. The lower index picks the feature. With more features there is no plane to draw, but the sum just grows longer.</source>
      <translation>拖动图形可以旋转它。下标表示第几个特征。特征更多时画不出平面，但求和式只是变长而已。</translation>
    </message>
    <message>
      <source>What shape does this hypothesis have?</source>
      <translation>这个假设函数是什么形状？</translation>
    </message>
    <message>
      <source>Each house stands over its size and its age, as high as its price.</source>
      <translation>每个点是一套房子：底面位置是面积和房龄，高度是价格。</translation>
    </message>
    <message>
      <source>There are n = {n} features: $x_1$ is the size, and $x_2$ the age.</source>
      <translation>有 n = {n} 个特征：面积 $x_1$ 和房龄 $x_2$。</translation>
    </message>
    <message>
      <source>A line | It needs a height for every size and every age.</source>
      <translation>直线 | 每一种面积和房龄的组合，都要有一个高度。</translation>
    </message>
    <message>
      <source>* A flat plane</source>
      <translation>* 平面</translation>
    </message>
    <message>
      <source>A bowl | The bowl is J. The hypothesis has no squares in it.</source>
      <translation>碗 | 碗是 J 的形状。假设函数里没有平方。</translation>
    </message>
    <message>
      <source>new</source>
      <translation>新房</translation>
    </message>
    <message>
      <source>old</source>
      <translation>老房</translation>
    </message>
    <message>
      <source>The height of the plane is the predicted price. It now tells our two houses apart.</source>
      <translation>平面的高度就是预测的价格。现在它能区分那两套房子了。</translation>
    </message>
    <message>
      <source>Each feature has a weight, which tilts the plane its own way.</source>
      <translation>每个特征都有一个权重，决定平面沿该特征方向的倾斜程度。</translation>
    </message>
    <message>
      <source>The same update fits the plane</source>
      <translation>同样的更新规则就能拟合平面</translation>
    </message>
    <message>
      <source>The raised index picks the example. The derivation is the one that they have already seen. Ask why it is so slow: that is the next lesson.</source>
      <translation>上标表示第几个样本。推导过程和之前完全一样。问学生为什么这么慢：这是下一课的内容。</translation>
    </message>
    <message>
      <source>The plane starts level. A weight's slope is {slope_words} of the errors times its feature (1 for {θ₀}).</source>
      <translation>平面起初是水平的。每个权重的斜率，是误差乘以对应特征之后的{slope_words}（{θ₀} 的特征是 1）。</translation>
    </message>
    <message>
      <source>The plane tilts until it passes through the points. But that takes {steps} steps.</source>
      <translation>平面不断倾斜，直到从这些点中间穿过。可是这要走 {steps} 步。</translation>
    </message>
    <message>
      <source>A small weight can have a large effect</source>
      <translation>权重小，影响也可能很大</translation>
    </message>
    <message>
      <source>A weight is a change in price for one unit of its feature, with the other held still. So weights in different units cannot be compared.</source>
      <translation>权重是其他特征不变时，该特征每增加一个单位价格的变化。所以单位不同的权重不能直接比较。</translation>
    </message>
    <message>
      <source>Does age hardly matter, then?</source>
      <translation>那么，房龄几乎不起作用吗？</translation>
    </message>
    <message>
      <source>These are the best weights. That of age is tiny beside that of size.</source>
      <translation>这是最优的权重。和面积的权重相比，房龄的权重小得多。</translation>
    </message>
    <message>
      <source>Hardly at all | The weight is for one year. How many years can two houses differ by?</source>
      <translation>几乎不起作用 | 这个权重对应的是一年。两套房子能相差多少年？</translation>
    </message>
    <message>
      <source>* It matters a lot</source>
      <translation>* 作用很大</translation>
    </message>
    <message>
      <source>The weight is for one year. A lifetime of them takes the prediction from {example14.h} down to {example29.h}.</source>
      <translation>这个权重只对应一年。房龄相差几十年，预测价格就从 {example14.h} 降到 {example29.h}。</translation>
    </message>
    <message>
      <source>new: {h} = {example14.h}</source>
      <translation>新房：{h} = {example14.h}</translation>
    </message>
    <message>
      <source>old: {h} = {example29.h}</source>
      <translation>老房：{h} = {example29.h}</translation>
    </message>
    <message>
      <source>In code this is one matrix product, however many features there are.</source>
      <translation>在代码里，不管有多少个特征，这都只是一次矩阵乘法。</translation>
    </message>
    <message>
      <source>The hypothesis is a weighted sum of the features, {θᵀx}.</source>
      <translation>假设函数是各特征的加权和 {θᵀx}。</translation>
    </message>
    <message>
      <source>Every weight has the same update, with its own feature.</source>
      <translation>每个权重的更新规则都一样，只是各用各的特征。</translation>
    </message>
    <message>
      <source>A weight's size depends on its feature's units.</source>
      <translation>权重的大小取决于它的特征用什么单位。</translation>
    </message>
    <message>
      <source>Why is the line still so wrong?</source>
      <translation>直线为什么还差得这么远？</translation>
    </message>
    <message>
      <source>The code is right, and an α three times as large would diverge. Let the class guess, and come back to this at the end.</source>
      <translation>代码没有错，而 α 若是现在的三倍就会发散。先让学生猜一猜，最后再回到这个问题。</translation>
    </message>
    <message>
      <source>Descent has taken {step} steps, with a good α.</source>
      <translation>梯度下降用合适的 α，已经走了 {step} 步。</translation>
    </message>
    <message>
      <source>One α cannot suit steep walls and a flat floor</source>
      <translation>一个 α 无法兼顾陡峭的谷壁和平缓的谷底</translation>
    </message>
    <message>
      <source>The steep walls set the limit for α, and the flat floor sets the time. The condition number is the ratio of their curvatures.</source>
      <translation>陡峭的谷壁决定 α 的临界值，平缓的谷底决定所需的时间。条件数就是两者曲率之比。</translation>
    </message>
    <message>
      <source>Will a much larger α cure this?</source>
      <translation>把 α 调大很多，能解决吗？</translation>
    </message>
    <message>
      <source>With sizes in thousands of square feet and α = {alpha}, descent creeps.</source>
      <translation>面积以千平方英尺为单位、α = {alpha} 时，梯度下降爬得很慢。</translation>
    </message>
    <message>
      <source>Yes | The same α also sets the steps across the valley, where it is steep.</source>
      <translation>能 | 同一个 α 也决定横穿山谷的步子，而那个方向很陡。</translation>
    </message>
    <message>
      <source>* No, it will diverge first</source>
      <translation>* 不能，它会先发散</translation>
    </message>
    <message>
      <source>At α = {alpha} it already climbs the walls, and is still slow along the floor.</source>
      <translation>α = {alpha} 时它已经开始往谷壁上爬，沿着谷底却仍然很慢。</translation>
    </message>
    <message>
      <source>The walls' curvature divided by the floor's is {condition}. That is the **condition number**.</source>
      <translation>谷壁的曲率除以谷底的曲率，得到 {condition}，这就是**条件数**。</translation>
    </message>
    <message>
      <source>Min-max leaves a valley; z-scores make a round bowl</source>
      <translation>最小-最大归一化后仍是山谷，Z-score 让它变圆</translation>
    </message>
    <message>
      <source>Subtracting the mean turns the valley upright, and dividing by the spread evens it out. Min-max does not centre the sizes, so its valley stays tilted.</source>
      <translation>减去均值使山谷摆正，除以标准差使它变圆。最小-最大归一化没有把面积中心化，所以它的山谷仍是斜的。</translation>
    </message>
    <message>
      <source>**Min-max** subtracts the smallest size, and divides by the range.</source>
      <translation>**最小-最大归一化**（也叫离差标准化）减去最小的面积，再除以跨度。</translation>
    </message>
    <message>
      <source>A **z-score** subtracts the mean size μ, and divides by the standard deviation σ.</source>
      <translation>**Z-score 标准化**减去平均面积 μ，再除以标准差 σ。</translation>
    </message>
    <message>
      <source>After {step} steps, only z-scores have arrived. In a round bowl, downhill points at ★.</source>
      <translation>{step} 步之后，只有 Z-score 到达了。在圆碗里，下坡方向直指 ★。</translation>
    </message>
    <message>
      <source>With z-scores, a few steps do the work of millions</source>
      <translation>用了 Z-score，几步顶得上几亿步</translation>
    </message>
    <message>
      <source>This answers the opening question. In square feet the valley is so narrow that the line hardly moves after its first steps. All three end on the same line.</source>
      <translation>这就回答了开头的问题。以平方英尺为单位时山谷极窄，头几步之后直线就几乎不动了。三者最终都到达同一条直线。</translation>
    </message>
    <message>
      <source>Unscaled, how many steps will it need?</source>
      <translation>不缩放的话，要走多少步？</translation>
    </message>
    <message>
      <source>Now sizes are in square feet. All start on one line, and each has a good α.</source>
      <translation>现在面积以平方英尺为单位。三者从同一条直线出发，各有合适的 α。</translation>
    </message>
    <message>
      <source>Hundreds, as before | Every size is now a thousand times larger. What does that do to the walls?</source>
      <translation>和刚才一样，几百步 | 现在每个面积的数值都大了一千倍。谷壁会怎样？</translation>
    </message>
    <message>
      <source>Many thousands | The curvature grows with the square of the sizes.</source>
      <translation>成千上万步 | 曲率是随面积的平方增长的。</translation>
    </message>
    <message>
      <source>* Hundreds of millions</source>
      <translation>* 几亿步</translation>
    </message>
    <message>
      <source>After {step} steps, only z-scores have arrived. Unscaled, it would take {none.steps}.</source>
      <translation>走了 {step} 步，只有 Z-score 到达了。不缩放则需要 {none.steps} 步。</translation>
    </message>
    <message>
      <source>All three would end on the same line. Scaling changes only how long that takes.</source>
      <translation>三者最终都会到达同一条直线。缩放改变的只是所需的步数。</translation>
    </message>
    <message>
      <source>If J falls at first and then crawls, suspect the scaling before the code.</source>
      <translation>如果 J 起初下降很快，随后慢如爬行，先怀疑缩放，再怀疑代码。</translation>
    </message>
    <message>
      <source>Scale each feature before you descend: $x' = (x - \mu) / \sigma$.</source>
      <translation>下降之前，先缩放每个特征：$x' = (x - \mu) / \sigma$。</translation>
    </message>
    <message>
      <source>Scaling changes the path, and not the best line.</source>
      <translation>缩放只改变路径，不改变最优直线。</translation>
    </message>
    <message>
      <source>To predict, scale the new x with the same μ and σ.</source>
      <translation>预测时，也要用同样的 μ 和 σ 来缩放新的 x。</translation>
    </message>
    <message>
      <source>The normal equation</source>
      <translation>正规方程</translation>
    </message>
    <message>
      <source>Why walk, if we could jump?</source>
      <translation>能一步跳到，何必慢慢走？</translation>
    </message>
    <message>
      <source>They did this at school for a parabola: set the derivative to zero.</source>
      <translation>中学求抛物线的最低点就是这样做的：令导数为零。</translation>
    </message>
    <message>
      <source>Descent takes {steps} steps to find ★.</source>
      <translation>梯度下降要走 {steps} 步，才能找到 ★ 的位置。</translation>
    </message>
    <message>
      <source>One matrix gives all the errors at once</source>
      <translation>一个矩阵，一次算出所有误差</translation>
    </message>
    <message>
      <source>Multiply out the first row with the class: it is the hypothesis for the first house. The ones are there for the intercept.</source>
      <translation>和学生一起把第一行乘出来：它就是第一套房子的预测值。那一列 1 是为截距准备的。</translation>
    </message>
    <message>
      <source>The matrix X has a row for each house: a 1, and then its size.</source>
      <translation>矩阵 X 的每一行是一套房子：先是 1，再是它的面积。</translation>
    </message>
    <message>
      <source>With {θ₀} = {theta0} and {θ₁} = {theta1}, one product gives both predictions. Then subtract y.</source>
      <translation>当 {θ₀} = {theta0}、{θ₁} = {theta1} 时，一次乘法就得到两个预测值。再减去 y。</translation>
    </message>
    <message>
      <source>At the bottom, every slope is zero</source>
      <translation>在最低处，每个斜率都是零</translation>
    </message>
    <message>
      <source>The plot shows one slope, and the same holds for the other. The factor in front makes no difference to where the gradient is zero.</source>
      <translation>图中只画了一个斜率，另一个也是如此。前面的系数不影响梯度在哪里为零。</translation>
    </message>
    <message>
      <source>What is the slope of J at the bottom?</source>
      <translation>J 在最低处的斜率是多少？</translation>
    </message>
    <message>
      <source>Each slope is {slope_words} of the errors times one column of X. Here the slopes are {gradient}.</source>
      <translation>每个斜率都是误差乘以 X 的一列之后的{slope_words}。这里两个斜率是 {gradient}。</translation>
    </message>
    <message>
      <source>Negative | Then a step to the right would go lower still.</source>
      <translation>负的 | 那样的话，再往右走一步还能更低。</translation>
    </message>
    <message>
      <source>* Zero</source>
      <translation>* 零</translation>
    </message>
    <message>
      <source>Positive | Then a step to the left would go lower still.</source>
      <translation>正的 | 那样的话，再往左走一步还能更低。</translation>
    </message>
    <message>
      <source>The tangent is level there, and the slopes are {gradient}. So set the gradient to zero.</source>
      <translation>那里的切线是水平的，两个斜率是 {gradient}。所以令梯度为零。</translation>
    </message>
    <message>
      <source>This is the **normal equation**: one linear equation for each parameter.</source>
      <translation>这就是**正规方程**：每个参数对应一个线性方程。</translation>
    </message>
    <message>
      <source>Solving it gives the best line, with no steps</source>
      <translation>解出方程，不用迭代就得到最优直线</translation>
    </message>
    <message>
      <source>Multiply out one row with the class. With two points the best line passes through both.</source>
      <translation>和学生一起把其中一行乘出来。只有两个点时，最优直线同时穿过它们。</translation>
    </message>
    <message>
      <source>For our two houses, {θ₀} = {theta0} and {θ₁} = {theta1}. That needs no α, and no scaling.</source>
      <translation>对这两套房子，{θ₀} = {theta0}，{θ₁} = {theta1}。不需要 α，也不需要缩放。</translation>
    </message>
    <message>
      <source>The equation knows only squared error</source>
      <translation>正规方程只适用于平方误差</translation>
    </message>
    <message>
      <source>This is why descent is worth learning: it needs only a gradient. The models that come later have no such equation either.</source>
      <translation>这正是要学梯度下降的原因：它只需要梯度。后面的许多模型也没有这样的方程。</translation>
    </message>
    <message>
      <source>Can descent find a lower J?</source>
      <translation>梯度下降能找到更低的 J 吗？</translation>
    </message>
    <message>
      <source>The line is the equation's answer. But now J is the absolute error.</source>
      <translation>这条直线是正规方程的解。但现在 J 用的是绝对误差。</translation>
    </message>
    <message>
      <source>* Yes</source>
      <translation>* 能</translation>
    </message>
    <message>
      <source>No | The equation came from the gradient of the squares. Is that still J?</source>
      <translation>不能 | 方程是从平方误差的梯度推出来的。现在的 J 还是它吗？</translation>
    </message>
    <message>
      <source>Descent lowers J to {cost}. The equation's line, now dashed, is best only for squares.</source>
      <translation>梯度下降把 J 降到了 {cost}。方程给出的直线（虚线）只对平方误差是最优的。</translation>
    </message>
    <message>
      <source>Most costs have no such equation.</source>
      <translation>多数代价（损失）函数没有这种方程。</translation>
    </message>
    <message>
      <source>And with n features, solving it takes about $n^3$ operations.</source>
      <translation>n 个特征时，求解约需 $n^3$ 次运算。</translation>
    </message>
    <message>
      <source>In code, solve the equations and do not invert the matrix. If two features say the same thing, there is no inverse.</source>
      <translation>写代码时应当解方程，而不是求逆矩阵。如果两个特征表达的是同一件事，逆矩阵就不存在。</translation>
    </message>
    <message>
      <source>For squared error, the minimum has a formula.</source>
      <translation>对于平方误差，最优参数可以用公式直接算出。</translation>
    </message>
    <message>
      <source>the formula's answer</source>
      <translation>公式给出的解</translation>
    </message>
    <message>
      <source>Use descent for very many features, or for any other cost.</source>
      <translation>特征非常多，或者换了别的代价函数，就用梯度下降。</translation>
    </message>
    <message>
      <source>Polynomial regression</source>
      <translation>多项式回归</translation>
    </message>
    <message>
      <source>What if the data bends?</source>
      <translation>数据是弯的，怎么办？</translation>
    </message>
    <message>
      <source>Ask whether a curve needs a new algorithm. Most will think so.</source>
      <translation>问学生拟合曲线是否需要新算法。多数人会认为需要。</translation>
    </message>
    <message>
      <source>So far, we can fit only straight lines.</source>
      <translation>我们目前只会拟合直线。</translation>
    </message>
    <message>
      <source>Even the best line misses the bend</source>
      <translation>最好的直线也拟合不了弯曲的数据</translation>
    </message>
    <message>
      <source>Errors that come in runs of one sign show that the model misses a pattern.</source>
      <translation>误差成片地同号，说明模型漏掉了某种规律。</translation>
    </message>
    <message>
      <source>Will more steps bring J near zero?</source>
      <translation>多走几步，J 会接近零吗？</translation>
    </message>
    <message>
      <source>Descent is fitting a line, and J is falling.</source>
      <translation>梯度下降正在拟合一条直线，J 在下降。</translation>
    </message>
    <message>
      <source>Yes | Steps can only choose among lines. Does any line pass near all the points?</source>
      <translation>会 | 再多的步也只能在直线中挑选。有哪条直线靠近所有的点吗？</translation>
    </message>
    <message>
      <source>* No, it will level off</source>
      <translation>* 不会，它会停在半途</translation>
    </message>
    <message>
      <source>J stops at {cost}. Descent has done its job, and the fault is in the hypothesis.</source>
      <translation>J 停在了 {cost}。梯度下降已经完成了任务，问题出在假设函数上。</translation>
    </message>
    <message>
      <source>To let the line bend, add powers of x as features</source>
      <translation>要让直线弯曲，就把 x 的幂作为新特征</translation>
    </message>
    <message>
      <source>Linear means linear in the parameters. The algorithm sees three columns of numbers, and does not know that they are related.</source>
      <translation>“线性”是指对参数线性。算法看到的只是三列数，并不知道它们之间有关系。</translation>
    </message>
    <message>
      <source>The **degree** is the highest power, here {degree}. The new weights start at 0.</source>
      <translation>x 的最高指数叫作多项式的**次数**，这里是 {degree}。新的权重从 0 开始。</translation>
    </message>
    <message>
      <source>The update has not changed, and J falls far below that of the best line, now dashed.</source>
      <translation>更新规则没有变，J 却比最优直线（虚线）的 J 低得多。</translation>
    </message>
    <message>
      <source>It is curved in x, but still linear in the parameters. So J is still one bowl.</source>
      <translation>它对 x 是弯的，对参数却仍是线性的。所以 J 仍是碗形，只有一个最低点。</translation>
    </message>
    <message>
      <source>Even scaled, powers make a narrow valley</source>
      <translation>即使缩放过，各次幂也会形成狭窄的山谷</translation>
    </message>
    <message>
      <source>These are the weights of size and of its square, both as z-scores. Along the valley one rises while the other falls, and J changes little.</source>
      <translation>这是面积和面积平方的权重，两者都已标准化。沿着山谷，一个增大、另一个减小，J 变化不大。</translation>
    </message>
    <message>
      <source>{θ₁} weighs the z-score of size, and {θ₂} that of size². The two say almost the same.</source>
      <translation>{θ₁} 和 {θ₂} 分别是面积及其平方（都经过 Z-score 标准化）的权重。这两个特征几乎一样。</translation>
    </message>
    <message>
      <source>A few steps reach the floor of the valley, but far from ★.</source>
      <translation>几步就到了谷底，但离 ★ 还很远。</translation>
    </message>
    <message>
      <source>Along the floor, one weight is traded for the other, in hundreds of tiny steps.</source>
      <translation>沿着谷底，两个权重此消彼长，要走几百个很小的步子。</translation>
    </message>
    <message>
      <source>Unscaled, the powers stall descent</source>
      <translation>不缩放，各次幂会让下降停滞</translation>
    </message>
    <message>
      <source>Make the powers first, and then scale each. Unscaled, the highest power alone sets the limit for α.</source>
      <translation>先求幂，再分别缩放。不缩放时，α 的临界值由最高次幂一个决定。</translation>
    </message>
    <message>
      <source>Which will reach the best curve?</source>
      <translation>哪一个能到达最优曲线？</translation>
    </message>
    <message>
      <source>Both are at the start. Sizes are in the thousands, and their squares in the millions.</source>
      <translation>两者都还在起点。面积上千，它的平方则上百万。</translation>
    </message>
    <message>
      <source>Both, about as quickly | Unscaled, the squares alone set the limit for α.</source>
      <translation>两个都能，而且差不多快 | 不缩放时，α 的上限完全由平方项决定。</translation>
    </message>
    <message>
      <source>* Only the scaled one, in good time</source>
      <translation>* 只有缩放过的能及时到达</translation>
    </message>
    <message>
      <source>Both have taken {step} steps with a good α. Only the scaled one is near the best curve.</source>
      <translation>两者都用合适的 α 走了 {step} 步。只有缩放过的接近最优曲线。</translation>
    </message>
    <message>
      <source>If degree three is better than degree one, is degree twelve better still? That is the next lesson.</source>
      <translation>三次比一次好，那么十二次是不是更好？这是下一课的内容。</translation>
    </message>
    <message>
      <source>To fit a curve, add powers of x as features.</source>
      <translation>要拟合曲线，就把 x 的幂作为新特征。</translation>
    </message>
    <message>
      <source>It is still linear regression, with the same cost and the same update.</source>
      <translation>它仍是线性回归，代价函数和更新规则都不变。</translation>
    </message>
    <message>
      <source>Make the powers first, and then scale each.</source>
      <translation>先求幂，再分别缩放。</translation>
    </message>
    <message>
      <source>Is a lower J always better?</source>
      <translation>J 越低就一定越好吗？</translation>
    </message>
    <message>
      <source>Compare a student who memorises last year's exam with one who understands it.</source>
      <translation>可以比较两个学生：一个背下了去年的考卷，一个真正理解了它。</translation>
    </message>
    <message>
      <source>The dashed curve has degree 3. With degree {degree}, J is down to {cost}.</source>
      <translation>虚线是 3 次多项式。次数为 {degree} 时，J 降到了 {cost}。</translation>
    </message>
    <message>
      <source>Hold some examples out, as an exam</source>
      <translation>留出一些样本，当作考试</translation>
    </message>
    <message>
      <source>Descent never sees the hollow points, which are also called the validation set. The two sets differ in size, so compare J per example.</source>
      <translation>梯度下降从未见过空心点，它们是留出的样本，叫作验证集。两个集合大小不同，所以要比较平均到每个样本的 J。</translation>
    </message>
    <message>
      <source>This is the best line for the solid points alone.</source>
      <translation>这是只对实心点而言的最优直线。</translation>
    </message>
    <message>
      <source>The solid points are the **training set**.</source>
      <translation>实心点是**训练集**。</translation>
    </message>
    <message>
      <source>The green errors show how it does on examples that it has never seen.</source>
      <translation>绿色的误差表明，它在从未见过的样本上表现如何。</translation>
    </message>
    <message>
      <source>The hollow ones are **held out**, as a validation set.</source>
      <translation>空心点被**留出**，作为验证集。</translation>
    </message>
    <message>
      <source>On new points, the middle degree does best</source>
      <translation>在新样本上，居中的次数表现最好</translation>
    </message>
    <message>
      <source>Take a vote first. Each curve is the exact best fit to the solid points.</source>
      <translation>先请大家投票。每条曲线都是对实心点的精确最优拟合。</translation>
    </message>
    <message>
      <source>Which will do best on the hollow points?</source>
      <translation>哪一个在空心点上表现最好？</translation>
    </message>
    <message>
      <source>Each degree is about to be fitted to the solid points.</source>
      <translation>接下来用这三种次数分别拟合实心点。</translation>
    </message>
    <message>
      <source>The lowest degree | A line cannot follow the bend, in either set.</source>
      <translation>最低的次数 | 无论在哪个集合上，直线都跟不上弯曲。</translation>
    </message>
    <message>
      <source>* The middle one</source>
      <translation>* 中间的次数</translation>
    </message>
    <message>
      <source>The highest degree | It can bend to the noise of its own points. New points have other noise.</source>
      <translation>最高的次数 | 它会迁就训练点的噪声，而新的点有另外的噪声。</translation>
    </message>
    <message>
      <source>The line is too stiff, and does badly on both sets. It **underfits**.</source>
      <translation>直线太僵硬，在两个集合上都很差。这叫**欠拟合**。</translation>
    </message>
    <message>
      <source>The highest degree has the lowest training J, but it has learnt the noise. It **overfits**.</source>
      <translation>最高的次数在训练集上 J 最低，但它学到的是噪声。这叫**过拟合**。</translation>
    </message>
    <message>
      <source>Training J falls, while held-out J turns up</source>
      <translation>训练集的 J 一直降，验证集的 J 掉头上升</translation>
    </message>
    <message>
      <source>Click on any degree to see its curve. The vertical axis is logarithmic.</source>
      <translation>点击任一次数即可看到它的曲线。纵轴是对数刻度。</translation>
    </message>
    <message>
      <source>Each degree is fitted, and then judged. Choose the one with the lowest held-out J.</source>
      <translation>对每个次数都先拟合，再评判。选验证集上 J 最低的那一个。</translation>
    </message>
    <message>
      <source>Having chosen by the validation set, report the result on a third set that played no part.</source>
      <translation>用验证集做出选择之后，要在完全没参与过的第三份数据（测试集）上报告结果。</translation>
    </message>
    <message>
      <source>Overfitting, as here: J is low on the training set, and high on new examples.</source>
      <translation>过拟合（如图）：训练集上的 J 很低，新样本上的 J 却很高。</translation>
    </message>
    <message>
      <source>Underfitting, as with a straight line: J is high on both.</source>
      <translation>欠拟合（比如只用直线）：训练集上和新样本上的 J 都很高。</translation>
    </message>
    <message>
      <source>Judge a model on examples that it did not learn from.</source>
      <translation>要用模型没有学过的样本来评判它。</translation>
    </message>
    <message>
      <source>Regularisation</source>
      <translation>正则化</translation>
    </message>
    <message>
      <source>Can a flexible curve be kept calm?</source>
      <translation>能让灵活的曲线保持平稳吗？</translation>
    </message>
    <message>
      <source>Lowering the degree is one cure. But with many features, we seldom know which to drop.</source>
      <translation>降低次数是一种办法。但特征很多时，往往不知道该去掉哪些。</translation>
    </message>
    <message>
      <source>This is degree {degree} again. We want to keep every power.</source>
      <translation>这还是 {degree} 次曲线。我们想保留所有的幂。</translation>
    </message>
    <message>
      <source>A wild curve needs huge weights</source>
      <translation>剧烈摆动的曲线需要巨大的权重</translation>
    </message>
    <message>
      <source>Compare the two upright axes. The terms nearly cancel at the solid points, and fail to between them.</source>
      <translation>比较两条纵轴的刻度。各项在实心点处几乎抵消，在点与点之间却抵消不掉。</translation>
    </message>
    <message>
      <source>Every y is small, yet the weights reach the thousands, and nearly cancel.</source>
      <translation>每个 y 都很小，权重却高达数千，彼此几乎抵消。</translation>
    </message>
    <message>
      <source>What if large weights cost extra?</source>
      <translation>如果权重越大代价越高，曲线会怎样？</translation>
    </message>
    <message>
      <source>Suppose that J also grew with the weights. Think what that would do to the curve.</source>
      <translation>假如权重越大，J 也越大。想一想曲线会怎样变化。</translation>
    </message>
    <message>
      <source>Make it wilder | Wild bends need large weights, and those now cost something.</source>
      <translation>变得更剧烈 | 剧烈的弯折需要很大的权重，而现在权重是有代价的。</translation>
    </message>
    <message>
      <source>* Make it smoother</source>
      <translation>* 变得更平滑</translation>
    </message>
    <message>
      <source>A small λ calms the curve, and a large λ flattens it</source>
      <translation>小的 λ 让曲线平稳，大的 λ 把它压平</translation>
    </message>
    <message>
      <source>The degree is the same in all three. Read out the largest weight under each.</source>
      <translation>三者的次数相同。读一读每张图下面最大的权重。</translation>
    </message>
    <message>
      <source>The **penalty** adds the squared weights to the cost, times a number λ.</source>
      <translation>**惩罚项**把权重的平方乘以 λ，加到代价里。</translation>
    </message>
    <message>
      <source>At the right, λ is so large that even the largest weight is nearly 0. The curve underfits.</source>
      <translation>最右边的 λ 太大，连最大的权重也几乎为 0，曲线就欠拟合了。</translation>
    </message>
    <message>
      <source>The penalty pulls ★ towards 0</source>
      <translation>惩罚项把 ★ 拉向 0</translation>
    </message>
    <message>
      <source>These are the weights of size and of its square again. The penalty is a round bowl centred on zero, so it also widens their narrow valley.</source>
      <translation>这还是面积和面积平方的权重。惩罚项是一个以零为中心的圆碗，所以它也让那条狭窄的山谷变宽。</translation>
    </message>
    <message>
      <source>This model has just two weights. As λ grows, ★ follows the dashes to (0, 0). Here λ = {lambda}.</source>
      <translation>这个模型只有两个权重。λ 增大时，★ 沿虚线移向 (0, 0)。这里 λ = {lambda}。</translation>
    </message>
    <message>
      <source>Each slope gains a term that pulls its weight towards 0. Only {θ₀} is spared.</source>
      <translation>每个斜率多出一项，把对应的权重拉向 0。只有 {θ₀} 不受惩罚。</translation>
    </message>
    <message>
      <source>This penalty is called L2, ridge or weight decay. Scale the features first, or it will treat them unequally.</source>
      <translation>这种惩罚叫作 L2 正则化、岭回归或权重衰减。要先缩放特征，否则它对各特征并不公平。</translation>
    </message>
    <message>
      <source>A penalty trades a little fit for smaller weights.</source>
      <translation>惩罚项用一点拟合精度换取更小的权重。</translation>
    </message>
    <message>
      <source>Too small a λ overfits, and too large a λ underfits.</source>
      <translation>λ 太小会过拟合，太大会欠拟合。</translation>
    </message>
    <message>
      <source>Choose λ where the held-out J is lowest.</source>
      <translation>选验证集 J 最低的那个 λ。</translation>
    </message>
    <message>
      <source>Logistic regression</source>
      <translation>逻辑回归</translation>
    </message>
    <message>
      <source>Can a ruler tell two species apart?</source>
      <translation>只用一把尺子，能分辨两种企鹅吗？</translation>
    </message>
    <message>
      <source>The measurements are real, from Palmer Station in Antarctica. Call one species zero and the other one.</source>
      <translation>这些是南极帕尔默站的真实测量数据。把一种记作 0，另一种记作 1。</translation>
    </message>
    <message>
      <source>Each point is a penguin. The answer is now a class, and not a number.</source>
      <translation>每个点是一只企鹅。答案现在是类别，而不是数值。</translation>
    </message>
    <message>
      <source>A line runs past 0 and 1</source>
      <translation>直线会越过 0 和 1</translation>
    </message>
    <message>
      <source>Ask what a probability below zero could mean. Squared error also punishes the line for being too sure of an easy case.</source>
      <translation>问学生小于零的概率是什么意思。对于容易判断的样本，平方误差还会因为直线“太肯定”而惩罚它。</translation>
    </message>
    <message>
      <source>Can a straight line give a probability?</source>
      <translation>直线能给出概率吗？</translation>
    </message>
    <message>
      <source>We want the probability that a penguin is a Chinstrap.</source>
      <translation>我们想知道一只企鹅是帽带企鹅的概率。</translation>
    </message>
    <message>
      <source>Write y = 0 for Adélie, and y = 1 for Chinstrap.</source>
      <translation>把阿德利企鹅记作 y = 0，帽带企鹅记作 y = 1。</translation>
    </message>
    <message>
      <source>Yes | A probability lies between 0 and 1. Where does a tilted line end?</source>
      <translation>能 | 概率在 0 和 1 之间。倾斜的直线会延伸到哪里？</translation>
    </message>
    <message>
      <source>* No, it cannot</source>
      <translation>* 不能</translation>
    </message>
    <message>
      <source>No. It goes below 0 for short bills, and above 1 for long ones.</source>
      <translation>不能。喙短时它小于 0，喙长时它大于 1。</translation>
    </message>
    <message>
      <source>No probability can be {prediction}.</source>
      <translation>概率不可能是 {prediction}。</translation>
    </message>
    <message>
      <source>The sigmoid stays between 0 and 1</source>
      <translation>Sigmoid 函数始终在 0 和 1 之间</translation>
    </message>
    <message>
      <source>The prime marks the scaled bill length. Where the curve crosses one half is the decision boundary.</source>
      <translation>撇号表示缩放后的喙长。曲线经过二分之一的位置就是决策边界。</translation>
    </message>
    <message>
      <source>Pass the line through the **sigmoid** g. The result is the probability of Chinstrap.</source>
      <translation>把直线的输出代入 **Sigmoid 函数** g，得到的就是帽带企鹅的概率。</translation>
    </message>
    <message>
      <source>$x'$ is the bill length, scaled.</source>
      <translation>$x'$ 是缩放后的喙长。</translation>
    </message>
    <message>
      <source>A larger {θ₁} makes it steeper than the first curve, now dashed, and so more sure of itself.</source>
      <translation>{θ₁} 增大后，曲线比最初的（虚线）更陡，判断也更肯定。</translation>
    </message>
    <message>
      <source>{θ₀} slides the first curve sideways, and with it the boundary between the species.</source>
      <translation>{θ₀} 让最初的曲线左右平移，两种企鹅的分界也随之移动。</translation>
    </message>
    <message>
      <source>Which penguin should cost most?</source>
      <translation>哪只企鹅的损失应该最大？</translation>
    </message>
    <message>
      <source>To descend, we need a cost for each penguin.</source>
      <translation>要做梯度下降，得先给每只企鹅定一个损失。</translation>
    </message>
    <message>
      <source>The one nearest the boundary | It gets about ½ for its true class. Does another get less?</source>
      <translation>离边界最近的 | 它的真实类别得到约 ½ 的概率。有没有得到更少的？</translation>
    </message>
    <message>
      <source>* The one that the curve is most wrong about</source>
      <translation>* 曲线错得最厉害的那只</translation>
    </message>
    <message>
      <source>Log loss punishes being sure and wrong</source>
      <translation>对数损失惩罚自信却错误的预测</translation>
    </message>
    <message>
      <source>Each dot is a penguin, on the curve of its true species. Most lie in the two bottom corners, where they cost almost nothing.</source>
      <translation>每个点是一只企鹅，落在它真实种类的那条曲线上。大多数点在下方的两个角上，几乎没有损失。</translation>
    </message>
    <message>
      <source>The **log loss** is $-\log {h}(x)$ for a Chinstrap, and $-\log (1 - {h}(x))$ for an Adélie.</source>
      <translation>**对数损失**：帽带企鹅是 $-\log {h}(x)$，阿德利企鹅是 $-\log (1 - {h}(x))$。</translation>
    </message>
    <message>
      <source>This Chinstrap has a short bill, and the curve is nearly sure that it is not one.</source>
      <translation>这只帽带企鹅的喙很短，曲线几乎肯定它不是帽带企鹅。</translation>
    </message>
    <message>
      <source>Together, the losses make one bowl</source>
      <translation>所有损失合起来，仍是一个碗</translation>
    </message>
    <message>
      <source>Only one of the two terms is ever at work. The contours are no longer ellipses, and there is no normal equation. But there is still only one valley.</source>
      <translation>两项之中总是只有一项起作用。等高线不再是椭圆，也没有正规方程可用。但山谷仍然只有一个。</translation>
    </message>
    <message>
      <source>J gathers all the losses. Each penguin's y picks one of the two terms.</source>
      <translation>J 汇总了所有损失。每只企鹅的 y 决定用两项中的哪一项。</translation>
    </message>
    <message>
      <source>Each slope is once more the errors times x, so the update keeps its form.</source>
      <translation>每个斜率仍然是误差乘以 x，所以更新规则的形式不变。</translation>
    </message>
    <message>
      <source>Descent turns the boundary, and the losses fall</source>
      <translation>梯度下降转动边界，损失随之下降</translation>
    </message>
    <message>
      <source>The shading is the probability. Adding powers as features would bend this boundary too.</source>
      <translation>底色表示概率。把幂加作特征，同样可以让这条边界弯曲。</translation>
    </message>
    <message>
      <source>With two features, the **boundary** is the line where both species are equally likely.</source>
      <translation>有两个特征时，**决策边界**是一条直线。在这条线上，两种企鹅的概率相等。</translation>
    </message>
    <message>
      <source>It swings from the dashed line into the gap. J falls to {cost}, and it gets {accuracy} right.</source>
      <translation>它从虚线处转到两类之间的空隙里。J 降到 {cost}，正确率达到 {accuracy}。</translation>
    </message>
    <message>
      <source>Despite its name, logistic regression classifies. It is also one neuron of a neural network.</source>
      <translation>逻辑回归虽然叫“回归”，做的却是分类。它也正是神经网络中的一个神经元。</translation>
    </message>
    <message>
      <source>The sigmoid turns a weighted sum into a probability.</source>
      <translation>Sigmoid 函数把加权和变成概率。</translation>
    </message>
    <message>
      <source>Log loss is largest for being sure and wrong.</source>
      <translation>越是自信地答错，对数损失越大。</translation>
    </message>
    <message>
      <source>The update is built from the errors times x, as it was for a line.</source>
      <translation>更新规则和直线的一样，也由误差乘以 x 得到。</translation>
    </message>
    <message>
      <source>Batch and stochastic</source>
      <translation>批量与随机</translation>
    </message>
    <message>
      <source>Must every step read all the data?</source>
      <translation>每走一步，都要读全部数据吗？</translation>
    </message>
    <message>
      <source>Compare an opinion poll: a small sample gives the direction well enough.</source>
      <translation>可以类比民意调查：一个小样本就足以看出方向。</translation>
    </message>
    <message>
      <source>One step needs all {m} of these errors. With a billion examples, it would need a billion.</source>
      <translation>走一步要用到全部 {m} 个误差。如果有十亿个样本，就要算十亿个误差。</translation>
    </message>
    <message>
      <source>A few rows give a good enough direction</source>
      <translation>几行数据就能给出够好的方向</translation>
    </message>
    <message>
      <source>The rows are shuffled, and then taken in turn. One pass over them all is called an epoch. Mini-batches are what is used in practice.</source>
      <translation>先打乱各行，再依次取用。把数据完整过一遍叫作一轮（epoch）。实践中用的就是小批量。</translation>
    </message>
    <message>
      <source>**Batch** descent (green) reads every row. A **mini-batch** (orange) is just {batch}, like those ringed.</source>
      <translation>**批量**梯度下降（绿色）每步读所有行。**小批量**（橙色）只读 {batch} 行，比如圈出的这些。</translation>
    </message>
    <message>
      <source>Each step takes other rows, and still goes roughly the right way.</source>
      <translation>每一步都换另外几行，方向仍然大致正确。</translation>
    </message>
    <message>
      <source>It wobbles, but keeps up. It has read {rows_seen} rows, and batch descent {pinned1.rows_seen}.</source>
      <translation>它有些摇晃，但没有掉队。它读了 {rows_seen} 行，而批量法读了 {pinned1.rows_seen} 行。</translation>
    </message>
    <message>
      <source>On the same rows, small batches get further</source>
      <translation>读同样多的行，批量小的走得更远</translation>
    </message>
    <message>
      <source>Steps are an unfair measure, since they differ in price. All three stop after two passes. This bowl is round, so a much larger α would let batch descent win; most bowls are not.</source>
      <translation>按步数比较并不公平，因为每一步的开销不同。三次运行都在读完两遍数据后停止。这个碗是圆的，把 α 大幅调大就能让批量法获胜；但多数碗并不圆。</translation>
    </message>
    <message>
      <source>On the same rows, which will get furthest?</source>
      <translation>读同样多的行，哪个走得最远？</translation>
    </message>
    <message>
      <source>One step each: green read {m} rows, purple {pinned2.batch}, and orange, **stochastic** descent, just one.</source>
      <translation>各走一步：绿色读了 {m} 行，紫色 {pinned2.batch} 行，橙色的**随机**梯度下降只读一行。</translation>
    </message>
    <message>
      <source>Batch descent | Its steps are no longer, and each uses up every row.</source>
      <translation>批量梯度下降 | 它的步子并不更长，每一步却要用掉所有的行。</translation>
    </message>
    <message>
      <source>* Stochastic descent</source>
      <translation>* 随机梯度下降</translation>
    </message>
    <message>
      <source>The same {rows_seen} rows give batch descent {pinned1.step} steps, and stochastic descent {step}.</source>
      <translation>同样是 {rows_seen} 行，批量法只走了 {pinned1.step} 步，随机法却走了 {step} 步。</translation>
    </message>
    <message>
      <source>With a fixed α, it never settles</source>
      <translation>α 固定时，它永远停不下来</translation>
    </message>
    <message>
      <source>Each row pulls the line towards itself. Even at the minimum, a single row's gradient is not zero.</source>
      <translation>每一行都把直线往自己那边拉。即使在最小值处，单独一行的梯度也不为零。</translation>
    </message>
    <message>
      <source>Will it stay on ★?</source>
      <translation>它会留在 ★ 上吗？</translation>
    </message>
    <message>
      <source>This stochastic run starts on the best line. Its step will read only the ringed row.</source>
      <translation>这次随机梯度下降从最优直线出发。它这一步只读圈出的那一行。</translation>
    </message>
    <message>
      <source>Yes | The errors cancel over all the rows. Is the error of one row zero?</source>
      <translation>会 | 所有行的误差合起来才抵消。单独一行的误差是零吗？</translation>
    </message>
    <message>
      <source>* No, it will wander</source>
      <translation>* 不会，它会四处游荡</translation>
    </message>
    <message>
      <source>Each row pulls the line towards itself, so the run hovers around ★.</source>
      <translation>每一行都把直线往自己那边拉，所以它在 ★ 周围徘徊。</translation>
    </message>
    <message>
      <source>Let α decay, and it settles</source>
      <translation>让 α 衰减，它就能停稳</translation>
    </message>
    <message>
      <source>This is the exception to the lesson on a fixed α: the noise does not fade by itself.</source>
      <translation>这是“固定的 α”那一课的例外：噪声不会自己消失。</translation>
    </message>
    <message>
      <source>With **decay**, α shrinks at each step. The curves show how far J is above its minimum.</source>
      <translation>有了**衰减**，α 每一步都在减小。曲线表示 J 高出最小值多少。</translation>
    </message>
    <message>
      <source>The fixed α stays at {alpha}.</source>
      <translation>固定的 α 一直是 {alpha}。</translation>
    </message>
    <message>
      <source>The decaying α is now {pinned1.alpha_now}.</source>
      <translation>衰减的 α 现在是 {pinned1.alpha_now}。</translation>
    </message>
    <message>
      <source>With decay, α is down from {alpha} to {pinned1.alpha_now}, and J is steady. Without it, J still jumps.</source>
      <translation>有衰减时，α 从 {alpha} 降到了 {pinned1.alpha_now}，J 很平稳。没有衰减，J 仍在跳动。</translation>
    </message>
    <message>
      <source>With mini-batches, a J that sometimes rises is normal. Judge its trend.</source>
      <translation>使用小批量时，J 偶尔上升是正常的，要看总体趋势。</translation>
    </message>
    <message>
      <source>A few rows give a cheap and noisy estimate of the gradient.</source>
      <translation>用几行数据就能估计梯度：计算量小，但有噪声。</translation>
    </message>
    <message>
      <source>Compare methods by the rows that they read, and not by their steps.</source>
      <translation>比较方法时要看读了多少行，而不是走了多少步。</translation>
    </message>
    <message>
      <source>The noise does not fade, so let α decay.</source>
      <translation>噪声不会消失，所以要让 α 衰减。</translation>
    </message>
    <message>
      <source>Can descent learn from its own zigzags?</source>
      <translation>来回振荡，能给梯度下降什么启发？</translation>
    </message>
    <message>
      <source>Scaling cannot round every valley. Deep networks are full of narrow ones.</source>
      <translation>缩放并不能把所有山谷都变圆。深度网络里到处是狭窄的山谷。</translation>
    </message>
    <message>
      <source>After {step} steps, it is still far from ★.</source>
      <translation>走了 {step} 步，离 ★ 还很远。</translation>
    </message>
    <message>
      <source>Steps cancel across the valley, but not along it</source>
      <translation>横穿山谷的分量相互抵消，沿谷底的分量不断累加</translation>
    </message>
    <message>
      <source>Split each step into two parts. The part across the valley changes sign, and the part along it never does.</source>
      <translation>把每一步分成两部分。横穿山谷的部分不断变号，沿着山谷的部分从不变号。</translation>
    </message>
    <message>
      <source>Over many steps, which part adds up to more?</source>
      <translation>走许多步之后，哪个分量的总和更大？</translation>
    </message>
    <message>
      <source>Each step has a part across the valley, and a part along it.</source>
      <translation>每一步都有横穿山谷的分量，也有沿谷底的分量。</translation>
    </message>
    <message>
      <source>The part across the valley | That part changes its sign from step to step.</source>
      <translation>横跨山谷的部分 | 这部分每一步都变号。</translation>
    </message>
    <message>
      <source>* The part along the valley</source>
      <translation>* 沿着山谷的部分</translation>
    </message>
    <message>
      <source>Across, each step undoes the one before. Along, they all go the same way.</source>
      <translation>横穿山谷的分量一正一负，沿谷底的分量始终朝同一个方向。</translation>
    </message>
    <message>
      <source>Momentum carries part of each step into the next</source>
      <translation>动量法把每一步的一部分带到下一步</translation>
    </message>
    <message>
      <source>Both runs have the same start and the same α. With β at zero this is plain descent; too near one, it overshoots.</source>
      <translation>两次运行的起点和 α 都相同。β 为零时就是普通梯度下降；太接近 1 则会冲过头。</translation>
    </message>
    <message>
      <source>**Momentum** steps against v, a sum of past gradients that fades by β = {momentum}. Green is plain descent.</source>
      <translation>**动量法**逆着 v 走。v 是过去梯度的累加，每步乘以 β = {momentum}。绿色是普通梯度下降。</translation>
    </message>
    <message>
      <source>After {step} steps with the same α, momentum has zigzagged less, and got further.</source>
      <translation>用同样的 α 走了 {step} 步，动量法来回振荡更小，也走得更远。</translation>
    </message>
    <message>
      <source>With momentum, J = {cost}.</source>
      <translation>有动量：J = {cost}。</translation>
    </message>
    <message>
      <source>Without it, J = {pinned1.cost}.</source>
      <translation>没有动量：J = {pinned1.cost}。</translation>
    </message>
    <message>
      <source>RMSProp evens out tiny slopes and huge ones</source>
      <translation>RMSProp 把悬殊的斜率拉到同一量级</translation>
    </message>
    <message>
      <source>Plain descent has nearly its largest safe α. This valley lies along an axis, which suits RMSProp. In a tilted one it gains much less.</source>
      <translation>普通梯度下降的 α 已接近临界值。这条山谷沿着坐标轴，正适合 RMSProp。如果山谷是斜的，它的优势就小得多。</translation>
    </message>
    <message>
      <source>J is flat along the parameter x, and steep along y. The slopes g are now {gradient}.</source>
      <translation>J 沿参数 x 很平缓，沿参数 y 很陡。现在的斜率 g 是 {gradient}。</translation>
    </message>
    <message>
      <source>**RMSProp** divides each slope by its own recent size, $\sqrt{s}$.</source>
      <translation>**RMSProp** 把每个斜率除以它自己近期的大小 $\sqrt{s}$。</translation>
    </message>
    <message>
      <source>That parameter then moves by $-\alpha g / \sqrt{s}$.</source>
      <translation>对应的参数随后移动 $-\alpha g / \sqrt{s}$。</translation>
    </message>
    <message>
      <source>At first RMSProp moves x as far as y. Plain descent hardly moves x at all.</source>
      <translation>起初 RMSProp 让 x 和 y 移动得一样远。普通梯度下降却几乎没有移动 x。</translation>
    </message>
    <message>
      <source>Adam joins both ideas</source>
      <translation>Adam 结合了两种思路</translation>
    </message>
    <message>
      <source>This is one valley, and not a ranking. Near the minimum RMSProp divides by ever smaller sizes, which throws it out again. Adam remembers sizes for much longer.</source>
      <translation>这只是一条山谷里的结果，不是排名。在最小值附近，RMSProp 的除数越来越小，于是又被甩了出去。Adam 对斜率大小的记忆要长得多。</translation>
    </message>
    <message>
      <source>**Adam** divides as RMSProp does, and steps against a fading sum as momentum does.</source>
      <translation>**Adam** 像 RMSProp 那样做除法，又像动量法那样累加过去的梯度。</translation>
    </message>
    <message>
      <source>Here RMSProp arrives first, but bounces out and sticks at J = {pinned1.cost}. Adam's J sinks in waves.</source>
      <translation>在本例中，RMSProp 先到，却又弹了出去，停在 J = {pinned1.cost}。Adam 的 J 总体上一直在降。</translation>
    </message>
    <message>
      <source>Libraries usually set β to nine tenths. Some multiply the gradient by one minus β, which only rescales α.</source>
      <translation>各种库通常把 β 设为十分之九。有的还把梯度乘以 1 − β，这只相当于改变了 α。</translation>
    </message>
    <message>
      <source>Momentum steps against a fading sum of past gradients.</source>
      <translation>动量法把过去的梯度累加起来（越早的权重越小），据此更新。</translation>
    </message>
    <message>
      <source>RMSProp divides each slope by its recent size.</source>
      <translation>RMSProp 把每个斜率都除以它自己近期的大小。</translation>
    </message>
    <message>
      <source>Adam does both.</source>
      <translation>Adam 两样都做。</translation>
    </message>
    <message>
      <source>Debugging</source>
      <translation>调试</translation>
    </message>
    <message>
      <source>My J looks wrong. What did I do?</source>
      <translation>J 不对劲，错在哪里？</translation>
    </message>
    <message>
      <source>Let them work in pairs, and ask for a cure as well as a cause.</source>
      <translation>让学生两人一组讨论，不但要说出原因，还要给出对策。</translation>
    </message>
    <message>
      <source>With many features there is no bowl to look at. The curve of J is the evidence.</source>
      <translation>特征一多，就没有碗可看了。线索在 J 的曲线里。</translation>
    </message>
    <message>
      <source>The curve of J hints at the fault</source>
      <translation>J 的曲线能提示错在哪里</translation>
    </message>
    <message>
      <source>Ask for each letter in turn. The healthy run falls quickly, and then levels off.</source>
      <translation>逐个字母问学生。正常的运行先快速下降，然后变平。</translation>
    </message>
    <message>
      <source>Which run needs a larger α?</source>
      <translation>哪一次运行需要更大的 α？</translation>
    </message>
    <message>
      <source>Here are four runs on the same data.</source>
      <translation>这是同一组数据上的四次运行。</translation>
    </message>
    <message>
      <source>One is healthy, and three have a fault.</source>
      <translation>一次正常，另外三次各有毛病。</translation>
    </message>
    <message>
      <source>* Run A</source>
      <translation>* 运行 A</translation>
    </message>
    <message>
      <source>Run B | Its steps already land higher each time.</source>
      <translation>运行 B | 它的每一步已经越落越高了。</translation>
    </message>
    <message>
      <source>Run C | Longer steps would make it jump about even more.</source>
      <translation>运行 C | 步子更大，它只会跳得更厉害。</translation>
    </message>
    <message>
      <source>Run D | It is at the bottom within a few steps.</source>
      <translation>运行 D | 它几步就到底了。</translation>
    </message>
    <message>
      <source>D is healthy: it falls quickly, and then levels off.</source>
      <translation>D 是正常的：先快速下降，然后变平。</translation>
    </message>
    <message>
      <source>A falls slowly: raise α.</source>
      <translation>A 降得慢：增大 α。</translation>
    </message>
    <message>
      <source>B rises: lower α.</source>
      <translation>B 在上升：减小 α。</translation>
    </message>
    <message>
      <source>C jitters: use larger batches, or let α decay.</source>
      <translation>C 在抖动：加大批量，或让 α 衰减。</translation>
    </message>
    <message>
      <source>If J rises even with a tiny α, check the sign</source>
      <translation>α 很小 J 仍上升，就检查符号</translation>
    </message>
    <message>
      <source>Too large an α is cured by a smaller one. A wrong sign is not: it only climbs more slowly.</source>
      <translation>α 太大，调小就好了。符号写反却不行：调小 α 只是让它爬得慢些。</translation>
    </message>
    <message>
      <source>Both runs have α = {alpha}. With a plus for the minus, every step goes uphill.</source>
      <translation>两次运行都是 α = {alpha}。把减号写成加号，每一步就都在上坡。</translation>
    </message>
    <message>
      <source>The right code subtracts.</source>
      <translation>正确的代码做减法。</translation>
    </message>
    <message>
      <source>The wrong code adds.</source>
      <translation>错误的代码做加法。</translation>
    </message>
    <message>
      <source>A flat J may be far from the minimum</source>
      <translation>J 变平了，也可能离最小值很远</translation>
    </message>
    <message>
      <source>The run is on the floor of a very narrow valley. Even the largest safe α would need about a hundred million steps, so the cure is to scale.</source>
      <translation>这次运行停在一条极窄山谷的谷底。即使用最大的安全 α 也需要大约一亿步，所以办法是缩放。</translation>
    </message>
    <message>
      <source>Must this run have converged?</source>
      <translation>这次运行一定收敛了吗？</translation>
    </message>
    <message>
      <source>J fell quickly, and then stopped falling.</source>
      <translation>J 先快速下降，然后不再下降。</translation>
    </message>
    <message>
      <source>It must | A flat curve may only mean that the steps have become tiny.</source>
      <translation>一定 | 曲线变平，可能只是因为步子变得极小。</translation>
    </message>
    <message>
      <source>* It need not have</source>
      <translation>* 不一定</translation>
    </message>
    <message>
      <source>The line is wrong, and J could be {best_cost}. Size is in square feet, so scale it.</source>
      <translation>直线是错的，J 本可以降到 {best_cost}。面积以平方英尺为单位，应当先缩放。</translation>
    </message>
    <message>
      <source>Some slips show only in the numbers</source>
      <translation>有些错误只能从数字里看出来</translation>
    </message>
    <message>
      <source>Show it live: press Ctrl+K, and paste a student's printout. The check reads only numbers, and never runs their code.</source>
      <translation>可以现场演示：按 Ctrl+K，粘贴一位学生的输出。检查只读取数字，从不运行学生的代码。</translation>
    </message>
    <message>
      <source>Your path looks healthy. Print the parameters, and paste them into “Check my run”.</source>
      <translation>你的路径看起来很正常。把每一步的参数打印出来，粘贴到“检查我的运行”里。</translation>
    </message>
    <message>
      <source>Homework sheets for all this are under File, Export, Homework.</source>
      <translation>配套的作业纸在“文件 ▸ 导出 ▸ 作业”里。</translation>
    </message>
    <message>
      <source>If J rises like B, lower α and check the sign.</source>
      <translation>如果 J 像 B 那样上升，就减小 α 并检查符号。</translation>
    </message>
    <message>
      <source>If J crawls like A, scale the features and raise α.</source>
      <translation>如果 J 像 A 那样降得很慢，就缩放特征并增大 α。</translation>
    </message>
    <message>
      <source>Work one step by hand on two examples, and compare every number.</source>
      <translation>用两个样本手算一步，逐个数字比较。</translation>
    </message>
  </context>
</TS>