"""These modules write a lesson as one HTML file. Every picture and number in it is made here beforehand."""
