least_worth_of_a_life: 1
followers: true
