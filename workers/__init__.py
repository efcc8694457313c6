"""The catalogue of jobs, their records, and the Celery app that delivers them."""
