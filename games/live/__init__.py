"""Games as they are played: their scores so far, and the streams that carry the news."""
