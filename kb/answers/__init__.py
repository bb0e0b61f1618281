"""Each way of answering, and what an answer is."""
