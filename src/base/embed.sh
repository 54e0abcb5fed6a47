#!/bin/sh
# Writes the C source that compiles the given files of data/ into the program.
set -eu

echo '#include "vedette/base/file.h"'
count=0
for file in "$@"; do
    echo "static const unsigned char file_${count}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    count=$((count + 1))
done

echo 'const struct builtin builtins[] = {'
count=0
for file in "$@"; do
    echo "{\"${file#data/}\", (const char *)file_$count},"
    count=$((count + 1))
done
echo '{0, 0}};'
