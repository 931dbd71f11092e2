call_daddy:
  name: Call Daddy
  text: One merchant of your choice shows you the stock of a level higher. You may change once a cycle.
  tree: reputation
  cost: 500
  row: 1
  column: 1
  links: [also_mommy]
  effects:
    - {when: stock_merchants, add: 1}
    - {when: stock_levels, add: 1}

discount:
  name: Discount
  text: One merchant of your choice takes 5% off for you. You may change once a cycle.
  tree: reputation
  cost: 500
  row: 1
  column: 2
  links: [heres_one_for_free]
  effects:
    - {when: discount_merchants, add: 1}
    - {when: discount, add: 5}

favorite_customer:
  name: Favorite Customer
  text: One artisan of your choice rolls once more each day on your commissions. You may change once a cycle.
  tree: reputation
  cost: 500
  row: 1
  column: 3
  links: [vip_treatment]
  effects:
    - {when: crafting_merchants, add: 1}
    - {when: artisan_rolls, add: 1}

also_mommy:
  name: Also Mommy
  text: Call Daddy covers a second merchant.
  tree: reputation
  cost: 1000
  row: 2
  column: 1
  links: [call_daddy, call_grandaddy]
  effects:
    - {when: stock_merchants, add: 1}

heres_one_for_free:
  name: Here's One for Free
  text: Where you have your discount, every five of a consumable bring a sixth.
  tree: reputation
  cost: 1000
  row: 2
  column: 2
  links: [discount, double_discount]
  effects:
    - {grant: sixth_free}

vip_treatment:
  name: VIP Treatment
  text: Your favorite artisan starts each commission a tenth of the way done.
  tree: reputation
  cost: 1000
  row: 2
  column: 3
  links: [favorite_customer, have_it_in_the_back]
  effects:
    - {when: artisan_head_start, add: 10}

call_grandaddy:
  name: Call Grandaddy
  text: Call Daddy shows you stock two levels higher.
  tree: reputation
  cost: 1500
  row: 3
  column: 1
  links: [also_mommy, and_grandmommy]
  effects:
    - {when: stock_levels, add: 1}

double_discount:
  name: Double Discount
  text: Discount covers a second merchant.
  tree: reputation
  cost: 1500
  row: 3
  column: 2
  links: [heres_one_for_free, on_sale]
  effects:
    - {when: discount_merchants, add: 1}

have_it_in_the_back:
  name: Have it in the Back
  text: One time in five, your favorite artisan has the materials that you lack, for a tenth more.
  tree: reputation
  cost: 1500
  row: 3
  column: 3
  links: [vip_treatment, building_efficiency]
  effects:
    - {grant: finds_materials}

and_grandmommy:
  name: And Grandmommy
  text: Call Daddy covers a third merchant.
  tree: reputation
  cost: 2000
  row: 4
  column: 1
  links: [call_grandaddy]
  effects:
    - {when: stock_merchants, add: 1}

on_sale:
  name: On Sale
  text: Your discount is 10%.
  tree: reputation
  cost: 2000
  row: 4
  column: 2
  links: [double_discount]
  effects:
    - {when: discount, add: 5}

building_efficiency:
  name: Building Efficiency
  text: Your favorite artisan works a level higher for you.
  tree: reputation
  cost: 2000
  row: 4
  column: 3
  links: [have_it_in_the_back]
  effects:
    - {when: artisan_levels, add: 1}
