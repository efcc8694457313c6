"""Bayesian regression of one z-scored series on another, with Student-t errors.

Pavlyshenko (2022) takes y ~ Student-t(nu, alpha + beta x, sigma), each day on its own. A price's error
carries over to the next day, though, so by default the same model is fitted to y[t] - rho y[t-1] and
x[t] - rho x[t-1].
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import gammaln, stdtrit

from analysis.narrative.timeline import Values

MODELS = ("autocorrelated", "paper")

_WALKERS, _WARM_UP, _STEPS, _THINNING = 32, 300, 1500, 10
_BETA_PRIOR = 2.0  # the deviation of a normal; without autocorrelation beta is a correlation, at most 1
# Engle and Granger's test rejects a random walk below this at under 1%, for any length from 30 days.
_REVERTS_BELOW = -4.3
_HIGHEST_R_HAT, _FEWEST_EFFECTIVE = 1.05, 400
_LEAST_SIGMA = 1e-4  # a price that seldom moves would drive it to zero
_DAYS_AT_ONCE = 200


@dataclass(frozen=True)
class Days:
    """For each day, its values and those of the trading day before."""

    y: Values
    x: Values
    y_before: Values
    x_before: Values


@dataclass(frozen=True)
class Posterior:
    draws: dict[str, Values]  # of alpha, beta, sigma, nu and rho
    diagnostics: dict[str, Any]

    def predicted(self, days: Days, levels: list[float]) -> Values:
        """These quantiles of y's posterior predictive distribution, a row for each level."""
        alpha, beta, sigma, nu, rho = self.draws.values()
        # Evenly spread chances give steadier tails than random ones.
        chances = np.random.default_rng(0).permutation((np.arange(len(nu)) + 0.5) / len(nu))
        weights = np.array([alpha + sigma * stdtrit(nu, chances), beta, rho, -beta * rho])
        known = np.column_stack([np.ones(len(days.x)), days.x, days.y_before, days.x_before])
        parts = np.split(known, range(_DAYS_AT_ONCE, len(known), _DAYS_AT_ONCE))
        return np.hstack([np.quantile(part @ weights, levels, axis=1) for part in parts])

    def autocorrelation(self, days: Days) -> float:
        """Of the errors that the model leaves, from one day to the next."""
        alpha, beta, _, _, rho = (draws.mean() for draws in self.draws.values())
        errors = days.y - rho * days.y_before - alpha - beta * (days.x - rho * days.x_before)
        errors -= errors.mean()
        return float(errors[1:] @ errors[:-1] / (errors @ errors + _LEAST_SIGMA**2))


def fit(days: Days, model: str, steps: int = _STEPS) -> Posterior:
    """The same data always gives the same draws."""
    import emcee  # brings scipy.stats, and the web app's start passes through this module

    carry, reverts = _carry_over(days)
    fixed_rho = 0.0 if model == "paper" else None if reverts else 1.0
    random = np.random.default_rng(0)
    start = _starting_points(days, carry if fixed_rho is None else fixed_rho, random)
    start = start if fixed_rho is None else start[:, :-1]
    sampler = emcee.EnsembleSampler(
        *start.shape, _log_posterior(days, fixed_rho), moves=emcee.moves.DEMove(), vectorize=True
    )
    sampler.run_mcmc(emcee.State(start, random_state=np.random.RandomState(0).get_state()), _WARM_UP + steps)
    chains = sampler.get_chain(discard=_WARM_UP)
    alpha, beta, log_sigma, log_nu, *free = chains[::_THINNING].reshape(-1, start.shape[1]).T
    rho = free[0] if free else np.full(len(beta), fixed_rho)
    draws = {"alpha": alpha, "beta": beta, "sigma": np.exp(log_sigma), "nu": 1 + np.exp(log_nu), "rho": rho}
    return Posterior(draws, _diagnostics(chains, list(draws), float(sampler.acceptance_fraction.mean())))


def _carry_over(days: Days) -> tuple[float, bool]:
    """How much of a day's error is left on the next, and whether that is clearly less than all of it.

    Estimating rho for a random walk puts it a little below 1, and that little is enough to invent links.
    """
    slope, level = np.polyfit(days.x, days.y, 1)
    now, before = days.y - level - slope * days.x, days.y_before - level - slope * days.x_before
    size = before @ before + 1e-12
    carry = before @ now / size
    error = np.sqrt(np.var(now - carry * before) / size) + 1e-12
    return float(np.clip(carry, -0.9, 0.99)), bool((carry - 1) / error < _REVERTS_BELOW)


def _starting_points(days: Days, rho: float, random: np.random.Generator) -> Values:
    """Scattered about the least-squares fit, more widely than the posterior should be."""
    y, x = days.y - rho * days.y_before, days.x - rho * days.x_before
    # A field that rises evenly has the same change every day, which says nothing about beta.
    variance = x.var() + _LEAST_SIGMA
    beta = (x - x.mean()) @ y / len(y) / variance
    alpha = y.mean() - beta * x.mean()
    sigma = max(np.std(y - alpha - beta * x), 10 * _LEAST_SIGMA)
    scatter = 2 * np.array([sigma, sigma / np.sqrt(variance), 1, 5, np.sqrt(1 - rho**2)]) / np.sqrt(len(y))
    points: Values = np.array([alpha, beta, np.log(sigma), 2, rho]) + scatter * random.normal(
        size=(_WALKERS, 5)
    )
    points[:, -1] = points[:, -1].clip(-1, 1)
    return points


def _log_posterior(days: Days, fixed_rho: float | None) -> Callable[[Values], Values]:
    known = np.array([days.y, np.ones(len(days.y)), days.x, days.y_before, days.x_before])

    def density(points: Values) -> Values:
        alpha, beta, log_sigma, log_nu, *free = points.T
        rho = free[0] if free else np.full(len(beta), fixed_rho)
        sigma, nu = np.exp(log_sigma), 1 + np.exp(log_nu)
        weights = np.array([np.ones(len(beta)), -alpha, -beta, -rho, beta * rho]) / (sigma * np.sqrt(nu))
        misfit = np.log1p(np.square(weights.T @ known)).sum(axis=1)
        each_day = gammaln((nu + 1) / 2) - gammaln(nu / 2) - np.log(nu) / 2 - log_sigma
        # alpha ~ N(0, 1), sigma ~ LogNormal(-1, 2), nu - 1 ~ Gamma(2, 0.1) and rho ~ Uniform(-1, 1)
        prior = (
            -(alpha**2 + (beta / _BETA_PRIOR) ** 2 + ((log_sigma + 1) / 2) ** 2) / 2 + 2 * log_nu - 0.1 * nu
        )
        is_possible = (np.abs(rho) <= 1) & (sigma > _LEAST_SIGMA)
        density: Values = len(days.y) * each_day - (nu + 1) / 2 * misfit + prior
        return np.where(is_possible, density, -np.inf)

    return density


def _diagnostics(chains: Values, names: list[str], accepted: float) -> dict[str, Any]:
    """`chains` is steps by walkers by parameters."""
    import emcee

    halves = np.concatenate(np.split(chains, 2), axis=1)
    within, between = halves.var(axis=0, ddof=1).mean(axis=0), halves.mean(axis=0).var(axis=0, ddof=1)
    r_hat = np.sqrt(1 - 1 / len(halves) + between / within)
    draws = chains.shape[0] * chains.shape[1]
    effective = np.nan_to_num(draws / emcee.autocorr.integrated_time(chains, tol=0))
    return {
        "sampler": f"emcee {emcee.__version__}, differential evolution",
        "walkers": chains.shape[1],
        "draws": draws,
        "acceptance": accepted,
        "r_hat": dict(zip(names, r_hat.tolist(), strict=False)),
        "effective_draws": dict(zip(names, effective.round().astype(int).tolist(), strict=False)),
        "converged": bool(r_hat.max() < _HIGHEST_R_HAT and effective.min() >= _FEWEST_EFFECTIVE),
    }
