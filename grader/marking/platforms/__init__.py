"""Each learning platform names the files of its download in its own way."""
