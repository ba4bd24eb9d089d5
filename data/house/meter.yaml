thirds_for_landing_a_hit: 1
thirds_for_taking_a_hit: 1
thirds_for_trading_blows: 1
