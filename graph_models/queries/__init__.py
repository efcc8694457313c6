"""The reads behind pages and jobs, one module for each subject."""
