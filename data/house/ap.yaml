usual_ap: 2
start_with_ap: true
