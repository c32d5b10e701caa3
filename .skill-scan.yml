version: 1
# The tests hold skills that are dangerous on purpose.
exclude-paths: [test/**]
