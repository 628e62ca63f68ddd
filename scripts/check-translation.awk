# Lists the messages of a .ts file that stand twice or are untranslated, or whose translation loses or invents a
# placeholder.

BEGIN { RS = "</message>" }

function inside(text, tag) {
    sub("^.*<" tag "( [^>]*)?>", "", text)
    sub("</" tag ">.*$", "", text)
    return text
}

# %n is left out, since a plural form may spell its number out.
function placeholders(text,    number, found) {
    for (number = 1; number <= 9; number++) {
        if (text ~ "%L?" number)
            found = found number
    }
    return found
}

function complain(problem) {
    print FILENAME ": " problem ": " source
    failed = 1
}

/<source>/ {
    source = inside($0, "source")
    # At run time these contexts have no namespace. lupdate guesses one where it cannot find the declaration.
    if (/::[A-Za-z]*Text<\/name>/)
        complain("include core/common/Text.h for")
    meaning = /<comment>/ ? inside($0, "comment") : ""
    if (seen[source, meaning]++)
        complain("in several contexts, so use Text::tr for")
    if (/<translation type=|<translation><\/translation>|<numerusform><\/numerusform>/) {
        complain("untranslated")
        next
    }
    count = split(inside($0, "translation"), forms, "</numerusform>")
    # What follows the last plural form is white space.
    if (count > 1)
        count--
    for (form = 1; form <= count; form++) {
        if (placeholders(forms[form]) != placeholders(source))
            complain("wrong placeholders")
    }
}

END { exit failed }
