#!/bin/sh
# usage: note-if-stale.sh PAGE COMMAND...
# Runs the command. If it fails and leaves an older page in place, says so.
page=$1
shift
before=$(ls -i "$page" 2>/dev/null) # a page is replaced, never rewritten, so its inode changes
"$@" && exit
status=$?
if [ -n "$before" ] && [ "$before" = "$(ls -i "$page")" ]; then
    echo "queens: $page was not written; it still shows an earlier run" >&2
fi
exit $status
