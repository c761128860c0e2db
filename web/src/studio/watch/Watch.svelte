<p>Watch</p>
