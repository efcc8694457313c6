"""One module for each group of commands. They import heavy code only when they run."""
