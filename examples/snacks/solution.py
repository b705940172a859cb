def solution(prices, money):
    count = 0
    for price in sorted(prices):
        if price < money:
            money -= price
            count += 1
    return count
