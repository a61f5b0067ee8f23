# Runs Postgres for as long as standard input stays open. The system closes it when the parent
# dies, however it dies, so no Postgres is left behind.
#
# Usage: sh supervise.sh BIN HOME SOCKETS SIGNAL INITDB_FLAGS [postgres options]
# Standard output arrives as a handle on HOME, and is kept as descriptor 4.
bin=$1 home=$2 sockets=$3 signal=$4 initdb_flags=$5
shift 5
exec 3<&0 4<&1 </dev/null >&2
trap 'rm -rf "$sockets"' EXIT

# Initialise under another name, so that an interrupted first start leaves no half-made data.
if [ ! -d "$home/data" ]; then
    "$bin/initdb" -D "$home/new.$$" -U hexhall -A trust -E UTF8 --no-locale $initdb_flags >/dev/null || exit
    mv "$home/new.$$" "$home/data" || exit
fi

crashed=
while :; do
    "$bin/postgres" -D "$home/data" -k "$sockets" -c listen_addresses= -c port=5432 "$@" 3<&- &
    server=$!
    (
        read -r _ <&3
        : >"$sockets/stopping"
        while kill "-$signal" "$server" 2>/dev/null; do sleep 1; done
    ) &
    watcher=$!
    wait "$server" || [ $? -le 128 ] || crashed=yes
    kill "$watcher"
    # A Postgres that could not start is reported. One that was killed is started again.
    [ -n "$crashed" ] || exit
    sleep 1
    [ ! -e "$sockets/stopping" ] || exit
done
