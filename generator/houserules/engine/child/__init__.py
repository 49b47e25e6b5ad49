"""The code that runs beside the JVM. Nothing outside this package imports JPype."""
