# yaml-language-server: $schema=../.schemas/course.json
title: My course
languages: [en] # the first is the one that you write in
notices: warn # so that `--strict` also stops at notices, such as of a seed that can be guessed
