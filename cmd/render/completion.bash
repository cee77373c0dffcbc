# Bash completion for moonphys-render.
# shellcheck shell=bash

# _moonphys_render_files WORD PATTERN: the folders, and the files that match.
_moonphys_render_files() {
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(
        shopt -s extglob
        compgen -o plusdirs -f -X "!$2" -- "$1"
    )
}

_moonphys_render() {
    local word=${COMP_WORDS[COMP_CWORD]} flag=${COMP_WORDS[COMP_CWORD - 1]} choices=
    # Bash splits --format=csv into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $flag == = ]]; then
        flag=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    case $flag in
    -f | --format) choices="html svg jsonl csv measures contacts hash png pdf gif mp4" ;;
    --example) choices="list $("${COMP_WORDS[0]}" --example list 2>/dev/null)" ;;
    --at) choices=end ;;
    --columns | --duration | --fps | --frames | --jobs | --set | --shard | --sweep | --tolerance) ;;
    -o | --output)
        _moonphys_render_files "$word" '*'
        return
        ;;
    --compare)
        _moonphys_render_files "$word" '*.@(jsonl|csv)'
        return
        ;;
    *)
        if [[ $word != -* ]]; then
            _moonphys_render_files "$word" '*.@(ini|jsonl)'
            return
        fi
        choices="--at --check --columns --compare --converge --duration --example --format --fps
            --frames --help --jobs --output --quiet --set --shard --stats --sweep --tolerance --version"
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -F _moonphys_render moonphys-render
