import pytest

from core.errors import InputError
from core.query import QueryError, parse_query, spelt_out


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (
            "(ukraine OR ukrainian OR ukraine’s) (nazi OR nazism, nazists OR neonazi OR neo-nazi)",
            '(ukraine OR ukrainian OR "ukraine s") AND (nazi OR nazism OR nazists OR neonazi OR "neo nazi")',
        ),
        ("a or b c", "a OR (b AND c)"),
        ("a AND -(b, c) NOT d not", "a AND NOT (b OR c) AND NOT d AND not"),
        ('order android "or"', 'order AND android AND "or"'),
        ("“Fake News” «ЛОЖЬ» Café", '"fake news" AND ложь AND cafe'),
        ("كُورونا، لقاح", "كورونا OR لقاح"),
        ("（新冠，🇺🇦）", '"新 冠" OR 🇺🇦'),
        ("10,000 vaccin* Breaking:", '"10 000" AND vaccin* AND breaking'),
        ("#Tag $MCD @User! $5", "#tag AND $mcd AND @user AND 5"),
        ('#vax* #covid-19 "thanks @ann"', '#vax* AND (#covid AND "covid 19") AND (@ann AND thanks)'),
        ('FROM:Ann Is:Retweet url:"a.org/x"', "from:ann AND is:retweet AND url:a.org/x"),
        ("-filter:retweets (https://a.org/?b=1,2)", 'NOT is:retweet AND url:"https://a.org/?b=1,2"'),
        ('-(-a) since:"2024-03-01 10:00"', 'NOT (NOT a) AND since:"2024-03-01 10:00"'),
        ("url:a.org/wiki/Talk:", "url:a.org/wiki/talk:"),
    ],
)
def test_queries_are_read_as_people_mean_them(typed, read):
    assert spelt_out(parse_query(typed)) == read


@pytest.mark.parametrize(
    ("before", "after", "problem"),
    [
        ("a ", "(b (c)", "never closed"),
        ("a", ") b", "never opened"),
        ("a ", '"b c', "quotation mark is never closed"),
        ("a OR", "", "word is missing"),
        ("a (", ")", "word is missing"),
        ("a ", "- b", "minus must touch"),
        ("a ", "text:b", "is not one of"),
        ("from:", " ann", "needs a value"),
        ("is:", "fake", "takes retweet"),
        ("a since:", "01/02/2022", "is not a date"),
        ("a ", "*", "no word"),
        ("(" * 30, "(a" + ")" * 31, "nested"),
    ],
)
def test_a_mistake_is_pointed_at(before, after, problem):
    with pytest.raises(QueryError, match=problem) as raised:
        parse_query(before + after)
    assert raised.value.position == len(before)
    assert str(raised.value).endswith(f"{before}{after}\n{' ' * len(before)}^")


def test_bytes_that_are_no_text_are_refused_in_a_printable_message():
    with pytest.raises(QueryError, match="character 4: this is not valid text") as raised:
        parse_query(b"caf\xe9".decode(errors="surrogateescape"))
    assert str(raised.value).encode().endswith(b"caf \n   ^")


def test_an_endless_query_is_refused():
    with pytest.raises(InputError, match="4,096 characters"):
        parse_query("a " * 3000)
