from itertools import accumulate


def solution(prices, money):
    return sum(total <= money for total in accumulate(sorted(prices)))
