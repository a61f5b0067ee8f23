# What the scripts in .ci share. Source it from the repository's root.

TARGET=$(realpath -m "${CARGO_TARGET_DIR:-target}")
TOOLS=${HEXHALL_TOOLS:-$TARGET/tools}
export PATH="$TOOLS/python/bin:$TOOLS/node_modules/.bin:$TOOLS/conda/bin:$TOOLS/cargo/bin:$TOOLS/go:$PATH"
export HEXHALL_BIN=${HEXHALL_BIN:-$TARGET/debug/hexhall}

apt_install() {
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@"
}

# apt_unpack PACKAGE: puts its files under $TOOLS/debian. Installing a server would start it.
apt_unpack() {
  apt-cache show "$1" >/dev/null 2>&1 || apt_install
  mkdir -p "$TOOLS/debian"
  (cd "$TOOLS/debian" && apt-get download -qq "$1" && dpkg-deb --extract ./*.deb . && rm ./*.deb)
}

# start_server [FLAG...]: runs a server on a new embedded database until the script exits.
# Sets HEXHALL_URL, HEXHALL_DATA_DIR (so `hexhall admin` finds it) and SCRATCH, a folder to write in.
start_server() {
  unset DATABASE_URL
  SCRATCH=$(mktemp -d)
  # As root, Postgres runs under another account, which must be able to get in.
  chmod 755 "$SCRATCH"
  export HEXHALL_DATA_DIR=$SCRATCH/data
  mkfifo "$SCRATCH/greeting"
  "$HEXHALL_BIN" serve --listen 127.0.0.1:0 --rate-limit off "$@" \
    >"$SCRATCH/greeting" 2>"$SCRATCH/server.log" &
  SERVER_PID=$!
  trap stop_server EXIT
  local greeting
  read -r -t 120 greeting <"$SCRATCH/greeting"
  export HEXHALL_URL=${greeting##* }
}

# The folder with the socket of that server's Postgres.
postgres_sockets() { sed -n 5p "$HEXHALL_DATA_DIR/postgres/data/postmaster.pid"; }

# in_background COMMAND...: runs it until the script exits. Call start_server first.
BACKGROUND=()
in_background() {
  "$@" &
  BACKGROUND=($! "${BACKGROUND[@]}")
}

stop_server() {
  local status=$? process
  for process in "${BACKGROUND[@]}"; do
    kill "$process" 2>/dev/null && wait "$process" || true
  done
  kill "$SERVER_PID" 2>/dev/null || true
  wait "$SERVER_PID" || status=1
  [ "$status" = 0 ] || tail -n 40 "$SCRATCH"/*.log >&2
  rm -rf "$SCRATCH"
  exit "$status"
}

# start_postgres [SETTING...]: runs an empty Postgres until the script exits, with no help from Hexhall.
# Sets POSTGRES_URL, which leads to its socket, and POSTGRES_HOME, a folder to write in.
start_postgres() {
  local debian
  debian=$(compgen -G '/usr/lib/postgresql/*/bin' | sort -V | tail -n 1 || true)
  PATH=$PATH:$debian
  POSTGRES_HOME=$(mktemp -d /tmp/hexhall-XXXXXX)
  POSTGRES_URL="postgres://hexhall@localhost:5432/postgres?host=$POSTGRES_HOME"
  trap 'as_postgres pg_ctl stop --silent --pgdata data --mode immediate; rm -rf "$POSTGRES_HOME"' EXIT
  [ "$(id -u)" != 0 ] || chown nobody "$POSTGRES_HOME"
  as_postgres initdb --pgdata data --username hexhall --auth trust --encoding UTF8 --no-locale --no-sync >/dev/null
  printf '%s\n' "listen_addresses = ''" "port = 5432" "unix_socket_directories = '$POSTGRES_HOME'" "fsync = off" "$@" \
    >>"$POSTGRES_HOME/data/postgresql.conf"
  as_postgres pg_ctl start --silent --pgdata data --log postgres.log
}

# Runs a command in POSTGRES_HOME. Postgres will not run as root.
as_postgres() (
  cd "$POSTGRES_HOME"
  [ "$(id -u)" != 0 ] || set -- setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups "$@"
  exec "$@"
)
