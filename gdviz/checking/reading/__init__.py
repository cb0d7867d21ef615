"""This package reads printed text as θ and J at known steps, in every way that is plausible.

cleaning → lines → labels → loop_pattern → listing → layouts → printed_numbers → readings
"""
