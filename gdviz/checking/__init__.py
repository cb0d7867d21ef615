"""This package checks what a student's own program printed. It never runs their code.

    text → reading/ → a Case → search/ tries right runs, and then slips/ → a Diagnosis → words/

inquiry.py takes these steps in their order, and is the place to begin. docs/mathematics.md has the rules.
"""
