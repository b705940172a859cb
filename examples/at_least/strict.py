def solution(numbers, k):
    return len([number for number in numbers if number > k])
