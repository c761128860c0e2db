<p>Draw</p>
