"""This is the mathematics again, as plainly as it can be written. It shares no code with gdviz."""

import itertools

import mpmath
import numpy as np


def design(x, scaling, sample_std=False, intercept=True):
    """Return the rows (1, x′₁, …, x′ₙ). Without an intercept, scaling subtracts nothing."""
    x = np.asarray(x, dtype=float).reshape(len(x), -1)
    columns = [np.ones(len(x))]
    for column in x.T:
        low, mean = (column.min(), column.mean()) if intercept else (0, 0)
        if scaling == "none":
            columns.append(column)
        elif column.min() == column.max():
            columns.append(0 * column if intercept else np.sign(column))
        elif scaling == "minmax":
            columns.append((column - low) / (column.max() - column.min()))
        elif scaling == "mean":
            columns.append((column - mean) / (column.max() - column.min()))
        else:
            columns.append((column - mean) / column.std(ddof=1 if sample_std else 0))
    return np.column_stack(columns)


def divisor(convention, m):
    """Return what the sum of the squared errors is divided by."""
    return {"half-mean": 2 * m, "mean": m, "half-sum": 2, "sum": 1}[convention]


def terms(x, degree):
    """Return every product of the features up to a degree, the lower degrees first."""
    x = np.asarray(x, dtype=float).reshape(len(x), -1)
    powers = [p for p in itertools.product(range(degree, -1, -1), repeat=x.shape[1]) if 0 < sum(p) <= degree]
    return np.column_stack([np.prod(x**p, axis=1) for p in sorted(powers, key=sum)])


def held_out(m, share, seed=0):
    """Tell for each of m rows whether it is held out."""
    return np.isin(np.arange(m), np.random.RandomState(seed).permutation(m)[: round(share * m)])


def sigmoid(z):
    return (1 + np.tanh(z / 2)) / 2


LOSSES = {
    "squared": lambda z, y: (z - y) ** 2 / 2,
    "absolute": lambda z, y: abs(z - y),
    "logistic": lambda z, y: np.logaddexp(0, z * (1 - 2 * y)),
}
SLOPES = {
    "squared": np.subtract,
    "absolute": lambda z, y: np.sign(z - y),
    "logistic": lambda z, y: sigmoid(z) - y,
}


def weight(convention, m, loss="squared"):
    """Return what the sum of the losses is multiplied by."""
    if loss == "squared":
        return 2 / divisor(convention, m)
    return 1 / m if convention.endswith("mean") else 1


def cost(rows, y, theta, convention="half-mean", loss="squared", l2=0):
    """Return J at one θ."""
    losses = LOSSES[loss](rows @ theta, np.asarray(y))
    penalty = l2 / 2 * np.sum(np.square(theta[1:])) if l2 else 0
    return (np.sum(losses) + penalty) * weight(convention, len(y), loss)


def descend(rows, y, theta, alpha, steps, *, intercept=True, loss="squared", l2=0, **how):
    """Return θ after so many turns of the plain loop.

    `how` may have method, update, batch_size, shuffle, seed, decay, beta and cost, as gdviz.descend() does.
    """
    theta, y, m = np.array(theta, dtype=float), np.asarray(y, dtype=float), len(y)
    method, size = how.get("method", "gd"), min(how.get("batch_size") or m, m)
    beta, convention = how.get("beta", 0.9), how.get("cost", "half-mean")
    penalties = np.where(np.arange(len(theta)) > 0, l2, 0)
    v = s = 0  # These are the rules' memory.
    epoch = 0
    waiting = []  # This epoch has yet to see these rows.

    def gradient(batch):
        slopes = SLOPES[loss](rows[batch] @ theta, y[batch])
        g = rows[batch].T @ slopes + penalties * theta * len(batch) / m
        if not intercept:
            g[0] = 0
        return g * weight(convention, len(batch), loss)

    for k in range(steps):
        if not waiting:
            shuffled = how.get("shuffle", True) and size < m
            order = (
                np.random.RandomState([how.get("seed", 0), epoch]).permutation(m) if shuffled else range(m)
            )
            waiting, epoch = list(order), epoch + 1
        batch, waiting = waiting[:size], waiting[size:]
        rate, g = alpha / (1 + how.get("decay", 0) * k), gradient(batch)
        if how.get("update") == "sequential":
            for j in range(len(theta)):
                theta[j] -= rate * gradient(batch)[j]
        elif method == "gd":
            theta -= rate * g
        elif method == "momentum":
            v = beta * v + g
            theta -= rate * v
        elif method == "adam":
            v, s = beta * v + (1 - beta) * g, 0.999 * s + 0.001 * g**2
            theta -= rate * (v / (1 - beta ** (k + 1))) / (np.sqrt(s / (1 - 0.999 ** (k + 1))) + 1e-8)
        elif method in ("adagrad", "rmsprop"):
            s = s + g**2 if method == "adagrad" else beta * s + (1 - beta) * g**2
            theta -= rate * g / (np.sqrt(s) + 1e-8)
        elif method == "newton":
            curvatures = sigmoid(rows @ theta) * sigmoid(-rows @ theta) if loss == "logistic" else 1
            hessian = (rows.T * curvatures @ rows + np.diag(penalties)) * weight(convention, m, loss)
            free = slice(0 if intercept else 1, None)
            theta[free] -= rate * np.linalg.lstsq(hessian[free, free], g[free])[0]
        else:
            raise NotImplementedError(f"Write the rule “{method}” out here too.")
    return theta


def descend_far(rows, y, theta, alpha, steps, intercept=True, digits=80, l2=0):
    """Return θ after any number of steps, by raising the matrix of one step to that power in many digits."""
    with mpmath.workdps(digits):
        size, x = len(theta), mpmath.matrix(rows.tolist())
        pull = x.T * x + mpmath.diag([0] + [l2] * (size - 1))
        target = x.T * mpmath.matrix(list(map(float, y)))
        step = mpmath.eye(size + 1)
        for i in range(0 if intercept else 1, size):
            for j in range(size):
                step[i, j] -= alpha * pull[i, j] / len(y)
            step[i, size] = alpha * target[i] / len(y)
        result = step**steps * mpmath.matrix([*map(float, theta), 1])
        return np.array([float(result[i]) for i in range(size)])


def best_fit(rows, y, l2=0):
    """Solve the normal equation in 120 digits."""
    with mpmath.workdps(120):
        x = mpmath.matrix(rows.tolist())
        pull = x.T * x + mpmath.diag([0] + [l2] * (x.cols - 1))
        return np.array([float(v) for v in mpmath.lu_solve(pull, x.T * mpmath.matrix(list(map(float, y))))])


def least_absolute_fit(rows, y):
    """Return the best of the fits through as many points as there are θ, since none beats that one."""
    chosen = map(list, itertools.combinations(range(len(y)), rows.shape[1]))
    fits = [np.linalg.solve(rows[each], y[each]) for each in chosen]
    return min(fits, key=lambda theta: cost(rows, y, theta, loss="absolute"))


def least_absolute_cost(rows, y):
    return cost(rows, y, least_absolute_fit(rows, y), loss="absolute")


def best_logistic_fit(rows, y, l2=0):
    """Find the minimum, which must exist, by Newton steps that are halved until they go down."""
    theta, how = np.zeros(rows.shape[1]), {"loss": "logistic", "l2": l2}
    for _ in range(60):
        move = descend(rows, y, theta, 1, 1, method="newton", **how) - theta
        while cost(rows, y, theta + move, **how) > cost(rows, y, theta, **how) * (1 + 1e-13):
            move /= 2
        theta = theta + move
    return theta


def logistic_newton(rows, y, steps):
    """Return θ after so many whole Newton steps from 0, in enough digits for probabilities very near 1."""
    with mpmath.workdps(50 + steps // 2):
        x, theta = mpmath.matrix(rows.tolist()), mpmath.zeros(rows.shape[1], 1)
        for _ in range(steps):
            h = (x * theta).apply(lambda z: 1 / (1 + mpmath.exp(-z)))
            hessian = x.T * mpmath.diag([p * (1 - p) for p in h]) * x
            theta -= mpmath.lu_solve(hessian, x.T * (h - mpmath.matrix(list(map(float, y)))))
        return np.array([float(value) for value in theta])


def separable(x, y):
    """Tell whether a boundary parts the classes, which may both have points on it.

    If any boundary does, one through some of the points does.
    """
    signed = design(x, "none") * (2 * np.asarray(y) - 1)[:, None]
    for through in itertools.combinations(signed, signed.shape[1] - 1):
        margins = signed @ np.linalg.svd(np.array(through))[2][-1]
        if margins.min() > -1e-9 or margins.max() < 1e-9:
            return True
    return False


def is_near(x, theta, best, spread):
    """Tell whether each θ is within its tolerance of the best, in original units. The spread is y's."""
    error, rms = np.abs(theta - best), np.sqrt(np.mean(design(x, "none") ** 2, axis=0))
    return ((error <= 1e-3 * np.abs(best)) | (error * rms <= 1e-6 * spread)).all(axis=-1)


def has_converged(x, y, theta, best):
    """Tell whether θ has converged on the best fit by squared error. Both are in original units."""
    low = np.mean(((theta - best) @ design(x, "none").T) ** 2, axis=-1) <= 1e-6 * np.var(y)
    return is_near(x, theta, best, np.std(y)) & low


def in_original_units(x, rows, theta):
    """Return the θ that makes the same predictions from the features as given."""
    return np.linalg.lstsq(design(x, "none"), rows @ np.transpose(theta))[0].T


class TypedFunction:
    """This works out a function of x, or of x and y, in 60 digits. Where it is undefined it is NaN."""

    def __init__(self, text):
        self._code = compile(text.replace("^", "**"), "function", "eval")
        self._names = vars(mpmath) | {"abs": abs, "max": max, "min": min}

    def __call__(self, *theta):
        with mpmath.workdps(max(60, mpmath.mp.dps)):
            try:
                value = eval(self._code, self._names, dict(zip("xy", map(mpmath.mpf, theta), strict=False)))
            except (ZeroDivisionError, TypeError):
                return mpmath.nan
        return mpmath.nan if isinstance(value, mpmath.mpc) else mpmath.mpf(value)

    def slope(self, theta, along):
        """Return the slope along one θ, taken from both sides so that it is 0 at the bottom of a V."""
        with mpmath.workdps(400):
            step = mpmath.mpf(10) ** -40 * np.eye(len(theta), dtype=int)[along]
            return (self(*(theta + step)) - self(*(theta - step))) / (2 * step[along])

    def lowest_around(self, theta, radius):
        """Return how far above its value at θ the function is, at the lowest point of a circle round θ."""
        with mpmath.workdps(60):
            if len(theta) == 1:
                return min(self(theta[0] + side * mpmath.mpf(radius)) for side in (-1, 1)) - self(*theta)

            def on_circle(angle):
                return self(theta[0] + radius * mpmath.cos(angle), theta[1] + radius * mpmath.sin(angle))

            def lowest_beside(angle):
                for halvings in range(25):
                    reach = mpmath.mpf(0.1) / 2**halvings
                    angle = min(angle - reach, angle, angle + reach, key=on_circle)
                return on_circle(angle)

            angles = sorted(np.linspace(0, 2 * np.pi, 36, endpoint=False), key=on_circle)
            return min(map(lowest_beside, angles[:4])) - self(*theta)


def problem(seed, m=12, n=2):
    """Return features of different sizes and offsets, and a noisy target."""
    random = np.random.default_rng(seed)
    x = random.normal(size=(m, n)) * random.uniform(0.5, 20, n) + random.uniform(-10, 30, n)
    return x, x @ random.normal(size=n) + random.normal(size=m) * 3 + 7
