
# Where no option is being typed, a path is wanted. With no reply, bash completes one itself.
_qifu_or_path() {
    COMPREPLY=()
    if [[ $COMP_CWORD -eq 1 || $2 == -* || $3 == -* || $3 == help || $3 == completions ]]; then
        _qifu "$@"
    fi
    [[ $2 != -* ]] || return 0
    local word offered=("${COMPREPLY[@]}")
    COMPREPLY=()
    for word in "${offered[@]}"; do
        [[ $word == -* ]] || COMPREPLY+=("$word")
    done
    if [[ $COMP_CWORD -eq 1 && ${#COMPREPLY[@]} -gt 0 ]]; then
        compopt -o filenames 2>/dev/null
        while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$2")
    fi
}
complete -F _qifu_or_path -o bashdefault -o default qifu
