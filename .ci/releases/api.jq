# Lists what a program may rely on in a library, one fact to a line, so that a later release has
# every line of an earlier one. The input is rustdoc's JSON for the library, and then for the crates
# that it re-exports from. rustdoc has left out the hidden items.

. as $crates |

# An item, which keeps its crate's tables at hand.
def item($crate): $crate.index[tostring] + {$crate};
def items($crate): .[] | values | item($crate);

# What a `use` stands for, in its own crate or another.
def target($crate):
    if $crate.index[.id | tostring] then .id | item($crate)
    else $crate.paths[.id | tostring] as $wanted
        | first($crates[] as $home
            | $home.paths | to_entries[]
            | select(.value.crate_id == 0 and .value.path == $wanted.path and .value.kind == $wanted.kind)
            | .key | item($home))
        // error("cannot find \($wanted.path | join("::"))")
    end;

# A type or a bound as text, without the ids and the private modules, which are free to change.
def text:
    walk(if type == "object" and has("path") and has("id")
        then {name: (.path | split("::") | last), args} else . end)
    | tojson;

def is_exhaustive: .attrs | index("non_exhaustive") | not;

def facts($path):
    .crate as $crate | (.inner | to_entries[0]) as {key: $kind, value: $inner} |
    def members: items($crate) | facts("\($path)::\(.name)");
    # A pattern may list all the members, so none can be added.
    def closed($ids): select(is_exhaustive) | "\($path) has just \([$ids | items($crate).name])";
    def fields:
        ($inner.kind | if type == "string" then [] else .tuple // (.plain // .struct | .fields + [select(.has_stripped_fields) | null]) end) as $ids
        | ($ids | members), (select($ids | all) | closed($ids));
    def impls:
        $inner.impls | items($crate).inner.impl | select(.blanket_impl == null and (.is_negative | not))
        | if .trait == null then .items | members
        else "\($path): impl \({trait, for, generics} | text)" as $impl
            | $impl, (.items | items($crate) | select(.inner.assoc_type) | facts("\($impl)::\(.name)"))
        end;

    if $kind == "module" then
        $inner.items | items($crate) | "\($path)::\(.name // .inner.use.name)" as $named
        | (.inner.use // empty | target($crate)) // . | facts($named)
    elif $kind == "function" then
        "\($path): fn \($inner | [[.sig.inputs[][1]], .sig.output, .generics, .header.is_unsafe] | text)",
        (select($inner.header.is_const) | "\($path) is const")
    elif $kind == "struct" then "\($path): struct \($inner.generics | text)", fields, impls
    elif $kind == "enum" then "\($path): enum", ($inner.variants | members), closed($inner.variants), impls
    elif $kind == "variant" then "\($path): variant", fields
    elif $kind == "struct_field" then "\($path): \($inner | text)"
    elif $kind | IN("constant", "assoc_const", "assoc_type") then "\($path): \($kind) \($inner.type | text)"
    elif $kind == "macro" then "\($path)!"
    else error("\($path) is a \($kind), which this script does not know yet")
    end;

.[0] as $library | $library.root | item($library) | facts(.name)
