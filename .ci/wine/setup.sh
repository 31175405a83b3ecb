# shellcheck shell=bash
# Windows' own rustc and Cargo, under Wine. Sourced after common.sh.

windows=${cache:?}/windows
windows_rust=1.93.1

mingw() {
    "x86_64-w64-mingw32-$1" "${@:2}"
}

# import_objects DLL FUNCTION...: leaves an object file for each function in the current folder.
import_objects() {
    printf '%s\n' "LIBRARY $1" EXPORTS "${@:2}" >"$1.def"
    mingw dlltool --input-def "$1.def" --output-lib "$1.a"
    mingw ar x "$1.a"
}

# Microsoft's linker and libraries are not free to fetch. rust-lld, MinGW's import libraries and
# the C files beside this one stand in for them.
make_libraries() (
    mkdir "$windows/lib"
    cd "$windows/lib" || exit
    mingw gcc -O -c "${root:?}"/.ci/wine/{runtime,start}.c
    mingw gcc -shared -o "$windows/rust/Library/bin/bcryptprimitives.dll" "$root/.ci/wine/random.c"
    mingw ar x "$(mingw gcc -print-libgcc-file-name)" _chkstk_ms.o
    import_objects vcruntime140 __CxxFrameHandler3 _CxxThrowException __C_specific_handler
    import_objects ucrtbase exit mem{cpy,move,set,cmp} {str,wcs}len \
        {pow,log,log2,log10,exp,exp2,sin,cos,tan,atan2,floor,ceil,round,trunc,fmod,fma,sqrt,cbrt,_hypot}{,f}
    mingw ar rcs msvcrt.lib ./*.o
    mingw ar rc legacy_stdio_definitions.lib
    for name in kernel32 ntdll userenv ws2_32 dbghelp advapi32 psapi credui secur32; do
        cp "$(mingw gcc -print-file-name="lib$name.a")" "$name.lib"
    done
)

use_wine() {
    from_apt wine wine64 gcc-mingw-w64-x86-64-win32
    export WINEPREFIX=$windows/prefix WINEDEBUG=-all
    local wanted
    wanted=$(cat "$root"/.ci/wine/* | cksum)
    if [[ ! -f $windows/wanted || $(<"$windows/wanted") != "$wanted" ]]; then
        rm -rf "$windows"
        conda_create "$windows/rust" --platform win-64 "rust=$windows_rust"
        make_libraries
        wine winecfg -v win10 &>/dev/null
        echo "$wanted" >"$windows/wanted"
    fi

    # Wine gets no network, so all sources are vendored.
    cargo vendor --quiet --locked --manifest-path "$root/Cargo.toml" "$windows/vendor" >/dev/null
    mkdir -p "$windows/cargo"
    cat >"$windows/cargo/config.toml" <<END
net.offline = true
source.crates-io.replace-with = "vendor"
source.vendor.directory = 'Z:$windows/vendor'
target.x86_64-pc-windows-msvc.linker = "rust-lld"
END
}

# windows_cargo ARGUMENT...: Wine's helpers outlive the command and would hold a pipe open, so the
# output goes through a file, `$scratch/windows.log`.
windows_cargo() {
    local status=0
    # explorer.exe can inherit the linker's pipe, and rustc then waits for ever.
    # With random addresses, one process in some thousands fails to start under Debian's Wine.
    WINEDLLOVERRIDES=explorer.exe=d WINEPATH=Z:$windows/rust/Library/bin LIB=Z:$windows/lib \
        CARGO_HOME=Z:$windows/cargo CARGO_TARGET_DIR=Z:$windows/target \
        env -u RUSTC -u RUSTUP_TOOLCHAIN -u TMPDIR \
        setarch --addr-no-randomize wine cargo --color=never "$@" </dev/null &>"${scratch:?}/windows.log" || status=$?
    cat "$scratch/windows.log"
    return "$status"
}
