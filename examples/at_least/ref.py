def solution(numbers, k):
    return sum(number >= k for number in numbers)
