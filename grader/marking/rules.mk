# What `make help` says only to an instructor. A handout does not have this file.

grade: ## mark a class: SUBMISSIONS=download.zip; docs/marking.md has the other settings
handout: ## pack the project for students, without the answers; takes EXERCISES= and EX=
gradescope: ## pack an autograder for EX= as build/gradescope.zip; takes POINTS= and CREDIT=
dist: ## pack the whole project as a tarball in build/
